{# The layers of a card's window. #}
{% import "xgear/parts.xml" as parts %}

{% component wall(shape="wall") %}
<layer>{{ parts.picture("shape", shape, "backdrop bleeding") }}</layer>
{% endcomponent %}

{# A card that lies on its side would crop most of a scene, so there it hangs whole on the wall. #}
{% component scene(kind, of, face) %}
{% set is_wide = face.width > face.height %}
{{ wall() if is_wide }}
<layer>{{ parts.picture(kind, of, "stretch" if is_wide else "backdrop bleeding") }}</layer>
{% endcomponent %}

{# A thing that stands in an arch. #}
{% component in_niche(kind, of, face) %}
{{ wall("niche") }}
<layer pad="{{ 'm' if face.is_tight else 'heading' }} 0 xs">{{ parts.picture(kind, of, "stretch") }}</layer>
{% endcomponent %}

{% component corner_stamp(words) %}
<layer style="inset" valign="bottom" align="right"><text style="stamp" fill="paper">{{ words }}</text></layer>
{% endcomponent %}
