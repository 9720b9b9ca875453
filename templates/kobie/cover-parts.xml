{# What the shared covers need to know of this game. `sky` is the share of a cover's picture that is clear. #}
{% import "shared/common.xml" as common %}
{% set logotype_says = "Kobie Quest" %}
{% set sky, on_sky, band = 0.385, "accent", "good" %}
{% set radius = "xxl" %}
{% set skies = {"quest": 0.27} %}

{% macro scene(name, seed) %}{{ name }}{{ " " ~ seed if "|" not in name }}{% endmacro %}

{% component likeness(c) %}{{ common.likeness(c.picture, c.portrait) }}{% endcomponent %}

{% component vignette(page) %}
<column style="vignette picture-window">
  {% if page == "contents" %}
  <art name="skill" of="Reading maps" style="window"/>
  {% else %}
  <art name="stage" of="friends" style="window"/>
  {% endif %}
</column>
{% endcomponent %}

{% component plate() %}
<h1 align="center">Finish this kobie</h1>
<art name="outline" style="stretch"/>
{{ common.write_in("Its name") }}
{% endcomponent %}
