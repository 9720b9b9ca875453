{% extends "shared/handout.xml" %}
{% import "rwby/mission-parts.xml" as own %}
{% set title = "Standees" %}
{% set subtitle = "The team and its enemies, to stand on the battle maps." %}
{% set dagger = false %}
{% set art_style = "narrow-standee-art" if large_print else "standee-art" %}

{# Use with call: the body is the picture, which shows on both faces. #}
{% component standee(name, color, size="note") %}
<row style="standee">
  {% for edge in ("r", "") %}
  <column style="standee-face" stroke="{{ 'line' if edge else 'none' }}" edges="r">
    {{ caller() }}
    <text style="standee-name" fill="{{ color }}" size="{{ size }}">{{ name }}</text>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{% macro foe(enemy, name) %}
{% set numbers = enemy_numbers(enemy) %}
{% call standee(name, "ink") %}
  {% if numbers.file %}
  <image src="{{ numbers.file }}" style="{{ art_style }}" fit="cover"/>
  {% else %}
  <art name="enemy" of="{{ numbers.picture }}" style="{{ art_style }}" color="accent"/>
  {% endif %}
{% endcall %}
{% endmacro %}

{% block body %}
<grid cols="2" gap="0">
  {% call standee(file.villain.name, "accent", "subhead") %}{{ own.scene(file.boss, "villain-art") }}{% endcall %}
  <column gap="m" pad="l xl" align="center" valign="middle">
    <art name="battle-mark" of="standing" style="fold-picture" color="accent"/>
    <text style="rules" align="center">
      Print this page on card. Cut along the dashes, fold each down its middle, and stand it like a half-open book.
      When enemies join in, use the spares or the fallen.
    </text>
  </column>
</grid>
{# A standee must fit a square of the map, so in large print it has room only for a short label. #}
<grid cols="4" gap="0">
  {% for move in file.moves %}
  {% call standee(move.sheet.name[:3] if large_print else move.sheet.name, move.sheet.accent) %}
    <art name="portrait" of="{{ move.sheet.portrait }}" src="{{ move.sheet.picture }}" style="{{ art_style }}"/>
  {% endcall %}
  {% endfor %}
  {% for enemy, copies in file.figures %}
  {% for number in range(1, copies + 1) %}
  {{ foe(enemy, number if large_print else enemy.name ~ " " ~ number) }}
  {% endfor %}
  {% endfor %}
  {% for _ in range(file.rule.boxes if mission.shape in ("rescue", "infiltration") else 0) %}
  {% call standee(loop.index if large_print else file.rule.mark, "muted") %}
    <art name="battle-mark" of="{{ mission.shape }}" style="{{ art_style }}" color="accent"/>
  {% endcall %}
  {% endfor %}
</grid>
{% endblock %}
