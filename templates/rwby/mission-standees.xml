{% extends "shared/handout.xml" %}
{% set title = "Standees" %}
{% set subtitle = "Print on card. Cut on the dashes, fold down the middle, and stand each like a half-open book." %}
{% set dagger = false %}

{# Use with call: the body is the picture, which shows on both faces. #}
{% component standee(name, color) %}
<row style="standee">
  {% for edge in ("r", "") %}
  <column style="standee-face" stroke="{{ 'line' if edge else 'none' }}" edges="r">
    {{ caller() }}
    <text style="standee-name" fill="{{ color }}">{{ name }}</text>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{% macro foe(enemy, name, color) %}
{% set numbers = enemy_numbers(enemy) %}
{% call standee(name, color) %}
  {% if numbers.file %}
  <image src="{{ numbers.file }}" style="standee-art" fit="cover"/>
  {% else %}
  <art name="enemy" of="{{ numbers.picture }}" style="standee-art" color="accent"/>
  {% endif %}
{% endcall %}
{% endmacro %}

{% block body %}
<grid cols="{{ 2 if large_print else 4 }}" gap="0">
  {% for move in file.moves %}
  {% call standee(move.sheet.name, move.sheet.accent) %}
    <art name="portrait" of="{{ move.sheet.portrait }}" src="{{ move.sheet.picture }}" style="standee-art"/>
  {% endcall %}
  {% endfor %}
  {{ foe(file.boss, file.villain.name, "accent") }}
  {% for enemy, copies in file.figures %}
  {% for number in range(1, copies + 1) %}{{ foe(enemy, enemy.name ~ (" " ~ number if copies > 1 else ""), "ink") }}
  {% endfor %}
  {% endfor %}
</grid>
{% endblock %}
