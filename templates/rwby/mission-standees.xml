{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set title = "Standees" %}
{% set subtitle = "Print on card, cut along the dashes and fold on the dots." %}
{% set dagger = false %}
{% set marks = file.rule.boxes if mission.shape in ("rescue", "infiltration") else 0 %}
{% set team = file.moves | length %}
{% set foes = 1 + file.figures | sum(attribute=1) + marks %}
{% set tall = 108 %}
{% set has_room = (team + 3) // 4 + (foes + 3) // 4 <= 4 and not large_print %}
{# Rows with a hunter or the villain are tall, and the rest as tall as one page allows. #}
{% set tall_rows = team // 4 + 1 %}
{% set low_rows = [(team + foes + 3) // 4 - tall_rows, 1] | max %}
{% set low = tall if has_room else [[(630 - 142 * tall_rows) // low_rows - 34, 40] | max, tall] | min %}

{# Use with call: the body is the picture, which shows on both faces. #}
{% component standee(name, color, height, number="") %}
<row style="standee">
  {% for is_left in (true, false) %}
  <column style="standee-face" pad="{{ '0 xs 0 0' if is_left else '0 0 0 xs' }}" edges="{{ 'r' if is_left else 'l' }}">
    <column pad="{{ height }} 0 0" clip="true" fill="tint"><layer>{{ caller() }}</layer></column>
    <row fill="{{ color }}" valign="middle" gap="0" grow="1">
      {% if number %}<text style="standee-number">{{ number }}</text>{% endif %}
      {% if name %}<text style="standee-name">{{ name }}</text>{% endif %}
    </row>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{# A standee must fit a square of the map, so in large print it has room only for a short label. #}
{% macro hunter(sheet) %}
{% call standee(sheet.name[:3] if large_print else sheet.name, sheet.accent, tall) %}
  <art name="standee" of="{{ sheet.portrait }}" src="{{ sheet.picture }}" fit="cover" grow="1"/>
{% endcall %}
{% endmacro %}

{% macro foe(enemy, name, sky, height, number="") %}
{% set numbers = enemy_numbers(enemy) %}
{% call standee(name, "ink" if number else "accent", height, number) %}
  <art name="enemy-standee" of="{{ numbers.picture }}|{{ sky }}|{{ height / tall }}"
       src="{{ numbers.file }}" fit="cover" grow="1"/>
{% endcall %}
{% endmacro %}

{% macro hunters() %}{% for move in file.moves %}{{ hunter(move.sheet) }}{% endfor %}{% endmacro %}

{% macro opposition() %}
{{ foe(file.boss, "Boss" if large_print else file.villain.name, "#d62839", tall) }}
{% set cell = namespace(index=team + 1) %}
{% for enemy, copies in file.figures %}
{% set sky = loop.cycle("#c98a3a", "#5f9a6a", "#7886a3") %}
{% for number in range(1, copies + 1) %}
{{ foe(enemy, "" if large_print else enemy.name, sky, tall if cell.index < 4 * tall_rows else low, number) }}
{% set cell.index = cell.index + 1 %}
{% endfor %}
{% endfor %}
{% for number in range(1, marks + 1) %}
{% call standee("" if large_print else file.rule.mark, "muted", low, number) %}
  <column pad="s" grow="1"><art name="battle-mark" of="{{ mission.shape }}" h="xxl" grow="1" color="accent"/></column>
{% endcall %}
{% endfor %}
{% if (foes if has_room else team + foes) is not divisibleby 4 and not large_print %}
<column gap="s" pad="xs" align="center" valign="middle">
  {% if low > 80 %}<art name="battle-mark" of="standing" h="seal" color="accent"/>{% endif %}
  <text style="small tight" align="center">
    Stand each like a half-open book. When enemies join in, use the spares or the fallen.
  </text>
</column>
{% endif %}
{% endmacro %}

{% block body %}
{% if has_room %}
{{ parts.heading("The team") }}
<grid cols="4" gap="s">{{ hunters() }}</grid>
{{ parts.heading("In their way") }}
<grid cols="4" gap="s">{{ opposition() }}</grid>
{% else %}
<grid cols="4" gap="s">{{ hunters() }}{{ opposition() }}</grid>
{% endif %}
{% endblock %}
