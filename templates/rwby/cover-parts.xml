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
<art name="spot" of="attack" fit="cover" style="vignette" cut="xl" clip="true"/>
{% else %}
<art name="spot" of="friends" fit="cover" style="vignette" cut="xl" clip="true"/>
{% endif %}
{% endcomponent %}

{% component screen_scene(name) %}<art name="panorama" of="{{ name }}" fit="cover" grow="1"/>{% endcomponent %}

{# Use with call: the body is the logotype. #}
{% macro screen_cast(sitters, height) %}
<layer>{{ screen_scene(scene_of("team", sitters)) }}</layer>
<column pad="xl banner">{{ caller() }}</column>
{% endmacro %}
