{# What the shared covers need to know of this game. `sky` is the share of a cover's picture that is clear. #}
{% import "shared/common.xml" as common %}
{% set logotype_says = "Champion Quest" %}
{% set sky, on_sky, band = 0.24, "paper", "accent" %}
{% set radius = 0 %}

{% macro scene(name, seed) %}{{ name }}{% endmacro %}

{% component plate() %}
<h1 align="center">Design your weapon</h1>
{% for form in ("Melee form", "Ranged form") %}
<column style="outline" cut="xl" grow="1" valign="bottom">{{ common.write_in(form) }}</column>
{% endfor %}
{{ common.write_in("Its name") }}
{{ common.write_in("How it changes") }}
{% endcomponent %}

{% component likeness(c) %}{{ common.likeness(c.picture, portrait_of(c), "head") }}{% endcomponent %}

{% component vignette(page) %}
{% if page == "contents" %}
<art name="cover" of="mission" fit="cover" style="vignette" cut="xl"/>
{% else %}
<art name="spot" of="cool" style="vignette"/>
{% endif %}
{% endcomponent %}

{% component screen_scene(name) %}
<art name="encounter" of="{{ name }}" fit="cover" grow="1" color="accent"/>
{% endcomponent %}

{# Use with call: the body is the logotype. #}
{% macro screen_cast(sitters, height) %}
<column fill="back" grow="1" valign="middle" pad="l banner">
  <layer><art name="pattern" fit="cover" color="pattern" grow="1"/></layer>
  {{ caller() }}
</column>
<row gap="0" fill="tint">
  {% for seed in sitters %}
  <column pad="{{ height }} 0 0">
    <layer><art name="portrait" of="{{ seed }}" fit="cover" h="xxl" grow="1"/></layer>
  </column>
  {% endfor %}
</row>
<column fill="accent" h="xxl"/>
{% endmacro %}
