{# What the shared covers need to know of this game. `sky` is the share of a cover's picture that is clear. #}
{% import "shared/common.xml" as common %}
{% set logotype_says = "xGear Quest" %}
{% set sky, on_sky, band = 0.215, "ink", "back" %}
{% set radius = 0 %}

{% macro scene(name, seed) %}{{ name }}{% endmacro %}

{% component plate() %}<art name="cover" of="The Goose Who Knew Too Much|Wine Sot" style="backdrop"/>{% endcomponent %}

{% component likeness(c) %}{{ common.likeness(c.picture, c.portrait, "head") }}{% endcomponent %}

{% component vignette(page) %}
<art name="spot" of="{{ 'lorekeepers-book' if page == 'contents' else 'd20' }}" style="vignette"/>
{% endcomponent %}

{% component screen_scene(name) %}<art name="scene" of="{{ name }}" style="backdrop"/>{% endcomponent %}

{# Use with call: the body is the logotype. The cast is in the panorama, so there are no `sitters`. #}
{% macro screen_cast(sitters, height) %}
<layer>{{ screen_scene("screen-middle") }}</layer>
<column pad="banner figure 0">{{ caller() }}</column>
{% endmacro %}
