{# What the shared covers need to know of this game. `sky` is the share of a cover's picture that is clear. #}
{% import "shared/common.xml" as common %}
{% set logotype_says = "xGear Quest" %}
{% set sky, on_sky, band = 0.24, "ink", "back" %}
{% set radius, face_radius = 0, "spot" %}

{% macro scene(name, seed) %}{{ name }}{% endmacro %}

{% component likeness(c) %}{{ common.likeness(c.picture, c.portrait, "head") }}{% endcomponent %}

{% component vignette(page) %}
{% if page == "start" %}
<row style="vignette">
  {% for spot in ("bursting-pack", "event-cards", "d20", "coin-purse") %}
  <art name="spot" of="{{ spot }}" h="xxl"/>
  {% endfor %}
</row>
{% else %}
<art name="spot" of="{{ 'lorekeepers-book' if page == 'contents' else 'd20' }}" style="vignette"/>
{% endif %}
{% endcomponent %}
