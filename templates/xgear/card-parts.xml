{# The layers of a card's window. #}
{% import "xgear/parts.xml" as parts %}

{% component scene(kind, of) %}<layer>{{ parts.picture(kind, of, "backdrop bleeding") }}</layer>{% endcomponent %}

{# An arch in a wall, for a thing to stand in. #}
{% component niche() %}{{ scene("shape", "niche") }}{% endcomponent %}

{% component spot_in_niche(name) %}
{{ niche() }}
<layer style="in-niche">{{ parts.spot(name, "stretch") }}</layer>
{% endcomponent %}

{% component corner_stamp(words) %}
<layer style="inset" valign="bottom" align="right"><text style="stamp" fill="paper">{{ words }}</text></layer>
{% endcomponent %}
