{# The layers of a card's window. #}
{% import "xgear/parts.xml" as parts %}

{# A card that lies on its side would crop most of a scene, so there it hangs whole. #}
{% component scene(kind, of, face, style="backdrop bleeding") %}
{% set is_wide = face.width > face.height %}
<layer>{{ parts.picture(kind, of, "stretch" if is_wide else style) }}</layer>
{% endcomponent %}

{# A title above the window. #}
{% component heading(title, band) %}<text style="band top-band" fill="{{ band }}">{{ title }}</text>{% endcomponent %}

{# A spot drawing, before a street that any shape of window can crop. #}
{% component in_street(of) %}
<layer><art name="street" of="{{ of }}" style="backdrop bleeding"/></layer>
<layer pad="body 0 xs">{{ parts.picture("spot", of, "stretch") }}</layer>
{% endcomponent %}

{# A thing that stands in an arch. #}
{% component in_niche(kind, of, face) %}
<layer>{{ parts.picture("shape", "niche", "backdrop bleeding") }}</layer>
<layer pad="{{ 'm' if face.is_tight else 'heading' }} 0 xs">{{ parts.picture(kind, of, "stretch") }}</layer>
{% endcomponent %}

{% component corner_stamp(words) %}
<layer style="inset" valign="bottom" align="right"><text style="stamp" fill="paper">{{ words }}</text></layer>
{% endcomponent %}
