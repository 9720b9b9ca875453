{# What the shared covers need to know of this game. `sky` is the share of a cover's picture that is clear. #}
{% import "shared/common.xml" as common %}
{% set logotype_says = "xGear Quest" %}
{% set sky, on_sky, band = 0.24, "ink", "back" %}
{% set radius = 0 %}

{% macro scene(name, seed) %}{{ name }}{% endmacro %}

{% component plate() %}<art name="cover" of="mystery" style="backdrop"/>{% endcomponent %}

{% component likeness(c) %}{{ common.likeness(c.picture, c.portrait, "head") }}{% endcomponent %}

{% component vignette(page) %}
<art name="spot" of="{{ 'lorekeepers-book' if page == 'contents' else 'd20' }}" style="vignette"/>
{% endcomponent %}

{% component screen_scene(name) %}<art name="event" of="{{ name }}" style="backdrop"/>{% endcomponent %}

{# Use with call: the body is the logotype. #}
{% macro screen_cast(sitters, height) %}
<column fill="tint" stroke="ink" line="thick" edges="b" pad="l banner">{{ caller() }}</column>
<row gap="0" grow="1" valign="bottom">
  <layer><art name="street" of="cast" style="backdrop"/></layer>
  {% for seed in sitters %}
  <column pad="{{ height }} 0 0"><layer><art name="bust" of="{{ seed }}" style="backdrop" h="xxl"/></layer></column>
  {% endfor %}
</row>
<column fill="back" h="xl"/>
{% endmacro %}
