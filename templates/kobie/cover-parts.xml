{# What the shared covers need to know of this game. `sky` is the share of a cover's picture that is clear. #}
{% import "shared/common.xml" as common %}
{% set logotype_says = "Kobie Quest" %}
{% set sky, on_sky, band = 0.385, "accent", "good" %}
{% set radius, edge = "xxl", "ink" %}
{% set whole_covers = ("quest",) %}

{% macro scene(name, seed) %}{{ name }} {{ seed }}{% endmacro %}

{% component likeness(c) %}{{ common.likeness(c.picture, c.portrait) }}{% endcomponent %}

{% component vignette(page) %}
<column style="vignette picture-window">
  <art name="gathering" of="{{ 'setting-out' if page == 'contents' else 'table' }}" style="window"/>
</column>
{% endcomponent %}

{% component plate() %}
<h1 align="center">Finish this kobie</h1>
<art name="outline" style="stretch"/>
{{ common.write_in("Its name") }}
{% endcomponent %}
