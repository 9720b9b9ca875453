{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set title = "Standees" %}
{% set subtitle = "Print on card, cut along the dashes and fold on the dots." %}
{% set dagger = false %}
{% set marks = file.rule.boxes if mission.shape in ("rescue", "infiltration") else 0 %}
{% set rows = ((file.figures | sum(attribute=1) + marks) / 4) | round(0, "ceil") %}
{% set has_room = rows <= 3 and not large_print %}
{# The enemies' pictures are as tall as one page allows. #}
{% set height = [[350 / rows - 30, 40] | max, 64] | min %}

{# Use with call: the body is the picture, which shows on both faces. #}
{% component standee(name, color, height, number="", size="note") %}
<row style="standee">
  {% for is_left in (true, false) %}
  <column style="standee-face" pad="{{ '0 xs 0 0' if is_left else '0 0 0 xs' }}" edges="{{ 'r' if is_left else 'l' }}">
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
  {% call standee(file.villain.name, "accent", 108 if beside_villain else 120, size="subhead") %}
    {{ parts.encounter(enemy_numbers(file.boss)) }}
  {% endcall %}
  {% if beside_villain %}
  <grid cols="2" gap="s">{% for move in beside_villain %}{{ hunter(move.sheet) }}{% endfor %}</grid>
  {% else %}
  <column gap="m" pad="l xl" align="center" valign="middle">
    <art name="battle-mark" of="standing" style="fold-picture" color="accent"/>
    <text style="rules" align="center">
      Stand each like a half-open book.<br/>When enemies join in, use the spares or the fallen.
    </text>
  </column>
  {% endif %}
</grid>
{{ parts.heading("The team") if has_room and not beside_villain }}
<grid cols="4" gap="s">{% for move in file.moves[:4] + file.moves[6:] %}{{ hunter(move.sheet) }}{% endfor %}</grid>
{{ parts.heading("In their way") if has_room }}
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
