{% extends "shared/handout.xml" %}
{% import "xgear/parts.xml" as parts %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Pencil marks do just as well, if you would rather not cut." %}
{% set tokens = tokens_for(players) %}

{% component counter(kind, of, words="") %}
<column style="token small-token {{ 'marker' if words }}" gap="0">
  {{ parts.picture(kind, of, "token-art") }}
  {% if words %}<text style="fine strong solid" color="ink" align="center">{{ words }}</text>{% endif %}
</column>
{% endcomponent %}

{% component five() %}
<column style="token small-token">{{ parts.shaped("purse", 5, "token-purse", "heading") }}</column>
{% endcomponent %}

{# Use with call: the body is a face. #}
{% macro pawn(name) %}
<column style="token" gap="xxs" pad="xs">
  <column style="face-ring token-head">{{ caller() }}</column>
  <text style="small strong solid" min="tiny" lines="1" align="center">{{ name }}</text>
</column>
{% endmacro %}

{% block body %}
{% if party %}
{% call common.tokens("The party, for the map", across=6) %}
  {% for c in party %}
  {% call pawn(c.name) %}{{ common.likeness(c.picture, c.portrait, name="head", style="backdrop") }}{% endcall %}
  {% endfor %}
  {% for _ in range(-(party | length) % 6) %}
  {% call pawn("A guest") %}<art name="shape" of="sitter" style="stretch"/>{% endcall %}
  {% endfor %}
{% endcall %}
{% endif %}
{% call common.tokens("Points: " ~ rules.points ~ " each, to move between pools", across=12) %}
  {% for _ in range(tokens.points) %}{{ counter("shape", "point") }}{% endfor %}
{% endcall %}
{% call common.tokens("Purses of 5 sp, and coins of 1", across=12) %}
  {% for worth in tokens.coins %}{{ counter("token", "silver-coin") if worth == 1 else five() }}{% endfor %}
{% endcall %}
{% call common.tokens("Markers", across=12) %}
  {% for _ in range(6) %}{{ counter("aspect", "dark_magic", "Dark off") }}{% endfor %}
  {% for _ in range(6) %}{{ counter("spot", "worn-out-item", "Worn") }}{% endfor %}
  {% for _ in range(4) %}{{ counter("token", "make-roll", "Make-Roll") }}{% endfor %}
  {% for _ in range(4) %}{{ counter("token", "lore-point", "Lore") }}{% endfor %}
  {% for _ in range(3) %}{{ counter("token", "expertise-medal", "Expertise") }}{% endfor %}
  {{ counter("spot", "sub-boss", "Sub boss") }}
{% endcall %}
{% endblock %}
