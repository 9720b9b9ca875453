{% extends "shared/handout.xml" %}
{% import "rwby/mission-parts.xml" as own %}
{% import "rwby/parts.xml" as parts %}
{% set title = "Standees" %}
{% set subtitle = "The team and its enemies, to stand on the battle maps." %}
{% set dagger = false %}
{% set art_style = "narrow-standee-art" if large_print else "standee-art" %}
{% set marks = file.rule.boxes if mission.shape in ("rescue", "infiltration") else 0 %}
{% set count = file.moves | length + file.figures | sum(attribute=1) + marks %}
{# The pictures are as tall as one page allows. #}
{% set height = [[490 / (count / 4) | round(0, "ceil") - 37, 62] | max, 104] | min %}

{# Use with call: the body is the picture, which shows on both faces. #}
{% component standee(name, color, size="note") %}
<row style="standee">
  {% for is_left in (true, false) %}
  <column style="standee-face" stroke="{{ 'accent' if is_left else 'none' }}" edges="r" dash="xxs">
    {{ caller() }}
    <text style="standee-name" fill="{{ color }}" size="{{ size }}">{{ name }}</text>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{% macro foe(enemy, number) %}
{% call standee(number if large_print else enemy.name, "ink") %}
  <column style="{{ art_style }}" h="{{ height - 20 }}" cut="s" clip="true">
    {{ parts.encounter(enemy_numbers(enemy)) }}
  </column>
  {% if not large_print %}<text style="standee-number">{{ number }}</text>{% endif %}
{% endcall %}
{% endmacro %}

{% block body %}
<grid cols="2" gap="s">
  {% call standee(file.villain.name, "accent", "subhead") %}{{ own.scene(file.boss, "villain-art") }}{% endcall %}
  <column gap="m" pad="l xl" align="center" valign="middle">
    <art name="battle-mark" of="standing" style="fold-picture" color="accent"/>
    <text style="rules" align="center">
      Print this page on card. Cut along the dashes, fold on the dots, and stand each like a half-open book.
      When enemies join in, use the spares or the fallen.
    </text>
  </column>
</grid>
{# A standee must fit a square of the map, so in large print it has room only for a short label. #}
<grid cols="4" gap="s">
  {% for move in file.moves %}
  {% call standee(move.sheet.name[:3] if large_print else move.sheet.name, move.sheet.accent) %}
    <art name="portrait" of="{{ move.sheet.portrait }}" src="{{ move.sheet.picture }}" fit="cover"
         style="{{ art_style }}" h="{{ height }}"/>
  {% endcall %}
  {% endfor %}
  {% for enemy, copies in file.figures %}
  {% for number in range(1, copies + 1) %}
  {{ foe(enemy, number) }}
  {% endfor %}
  {% endfor %}
  {% for _ in range(marks) %}
  {% call standee(loop.index if large_print else file.rule.mark, "muted") %}
    <art name="battle-mark" of="{{ mission.shape }}" style="{{ art_style }}" h="{{ height - 20 }}" color="accent"/>
  {% endcall %}
  {% endfor %}
</grid>
{% endblock %}
