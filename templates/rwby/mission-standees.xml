{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set title = "Standees" %}
{% set subtitle = "Print on card. Cut on the dashes, fold down the middle, and stand each like a half-open book." %}
{% set dagger = false %}
{% set marks = file.rule.boxes if mission.shape in ("rescue", "infiltration") else 0 %}
{% set rows = ((file.figures | sum(attribute=1) + marks) / 4) | round(0, "ceil") %}
{# The enemies' pictures are as tall as one page allows, and the villain takes what is left. #}
{% set height = [[350 / rows - 30, 44] | max, 66] | min %}
{% set villain_height = [[470 - rows * (height + 30), 108] | max, 150] | min %}

{# Use with call: the body is the picture, which shows on both faces. #}
{% component standee(name, color, height, number="", size="note") %}
<row style="standee">
  {% for is_left in (true, false) %}
  <column>
    <column pad="{{ height }} 0 0" clip="true" fill="tint"><layer>{{ caller() }}</layer></column>
    <row fill="{{ color }}" valign="middle" gap="0" grow="1">
      {% if number %}<text style="standee-number">{{ number }}</text>{% endif %}
      {% if name %}<text style="standee-name" size="{{ size }}">{{ name }}</text>{% endif %}
    </row>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{# A standee must fit a square of the map, so in large print it has room only for a short label. #}
{% macro hunter(sheet) %}
{% call standee(sheet.name[:3] if large_print else sheet.name, sheet.accent, 108) %}
  <art name="standee" of="{{ sheet.portrait }}" src="{{ sheet.picture }}" fit="cover" grow="1"/>
{% endcall %}
{% endmacro %}

{% block body %}
{% set beside_villain = file.moves[4:6] %}
<grid cols="2" gap="s">
  {% call standee(file.villain.name, "accent", 108 if beside_villain else villain_height, size="subhead") %}
    {{ parts.encounter(enemy_numbers(file.boss)) }}
  {% endcall %}
  {% if beside_villain %}
  <grid cols="2" gap="s">{% for move in beside_villain %}{{ hunter(move.sheet) }}{% endfor %}</grid>
  {% else %}
  <column gap="m" pad="l xl" align="center" valign="middle">
    <art name="battle-mark" of="standing" style="fold-picture" color="accent"/>
    <text style="rules" align="center">When enemies join in, use the spares or the fallen.</text>
  </column>
  {% endif %}
</grid>
<grid cols="4" gap="s">{% for move in file.moves[:4] + file.moves[6:] %}{{ hunter(move.sheet) }}{% endfor %}</grid>
<grid cols="4" gap="s">
  {% for enemy, copies in file.figures %}
  {% for number in range(1, copies + 1) %}
  {% call standee("" if large_print else enemy.name, "ink", height, number) %}
    {{ parts.encounter(enemy_numbers(enemy)) }}
  {% endcall %}
  {% endfor %}
  {% endfor %}
  {% for number in range(1, marks + 1) %}
  {% call standee("" if large_print else file.rule.mark, "muted", height, number) %}
    <column pad="s" grow="1"><art name="battle-mark" of="{{ mission.shape }}" h="xxl" grow="1" color="accent"/></column>
  {% endcall %}
  {% endfor %}
</grid>
{% endblock %}
