{# The parts of a cover. Each game's cover-parts.xml says how they suit its pictures. #}
{% import game.key ~ "/cover-parts.xml" as own %}

{# The game's logotype, or the title that a pack gave it. #}
{% component logotype(height, color="ink") %}
{% if game.title == own.logotype_says %}
<art name="logotype" h="{{ height }}" color="{{ color }}"/>
{% else %}
<row h="{{ height }}" gap="l" valign="middle">
  {% if height > 100 %}<logo h="seal"/>{% endif %}
  <text style="cover-name" size="{{ [[height * 0.46, 14] | max, 84] | min }}" color="{{ color }}">
    {{ game.title }}
  </text>
</row>
{% endif %}
{% endcomponent %}

{# A scene that takes all spare height, which is about `height`, with the logotype in its sky. #}
{% component picture(scene, seed, width, height) %}
{% set whole = [height, width * 1.3] | max %}
{% set sky = height / 2 - whole * (0.5 - own.sky) %}
<column grow="1" pad="{{ sky * 0.14 }} {{ width * 0.08 }} 0">
  <layer><art name="cover" of="{{ own.scene(scene, seed) }}" fit="cover" grow="1"/></layer>
  {{ logotype(sky * 0.82, own.on_sky) }}
</column>
{% endcomponent %}

{% component titles(title, subtitle) %}
<text style="cover-title">{{ title }}</text>
{% if subtitle %}<text style="cover-line">{{ subtitle }}</text>{% endif %}
{% endcomponent %}
