{# The layers of a card's window. #}
{% import "xgear/parts.xml" as parts %}

{# A card that lies on its side would crop most of a scene, so there it hangs whole. #}
{% component scene(kind, of, face, style="backdrop bleeding") %}
{% set is_wide = face.width > face.height %}
<layer>{{ parts.picture(kind, of, "stretch" if is_wide else style) }}</layer>
{% endcomponent %}

{# A scene that is cropped only by a window of nearly its own shape, and else hangs whole on `ground`. #}
{% component whole_scene(of, is_roomy, ground) %}
{% if is_roomy %}
<layer><art name="scene" of="{{ of }}" style="backdrop bleeding"/></layer>
{% else %}
<layer><column fill="{{ ground }}" style="bleeding" grow="1"/></layer>
<layer><art name="scene" of="{{ of }}" style="stretch"/></layer>
{% endif %}
{% endcomponent %}

{# A title above the window. #}
{% component heading(title, band) %}
<text style="band top-band title-band" fill="{{ band }}">{{ title }}</text>
{% endcomponent %}

{# A thing that stands in an arch. #}
{% component in_niche(kind, of, face) %}
<layer>{{ parts.picture("shape", "niche", "backdrop bleeding") }}</layer>
<layer pad="{{ 'm' if face.is_tight else 'heading' }} 0 xs">{{ parts.picture(kind, of, "stretch") }}</layer>
{% endcomponent %}

{% component corner_stamp(words) %}
<layer style="inset" valign="bottom" align="right"><text style="stamp" fill="paper">{{ words }}</text></layer>
{% endcomponent %}

{# A strip of numbers. Each of `cells` is a number and what it counts. #}
{% component figures(cells) %}
<row style="figures">
  {% for number, words in cells %}
  <column>
    <text style="figure" color="accent">{{ number }}</text>
    <text style="fine solid" color="ink" align="center">{{ words }}</text>
  </column>
  {% endfor %}
</row>
{% endcomponent %}
