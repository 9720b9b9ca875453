{% extends "shared/handout.xml" %}
{% set title = "Standees" %}
{% set subtitle = "Print on card. Each piece stands by itself, with no glue." %}
{% set dagger = false %}
{% set marks = file.rule.boxes if mission.shape in ("rescue", "infiltration") else 0 %}
{% set team = file.moves | length %}
{% set pieces = team + file.figures | sum(attribute=1) + marks %}
{# The villain takes half of the first two rows. Rows with a hunter are tall, and the rest share what is left. #}
{% set tall_rows = (team + 3) // 4 + 1 %}
{% set in_tall_rows = 4 * (tall_rows - 1) %}
{% set rest = pieces - in_tall_rows %}
{% set low_rows = [(rest + 5) // 6, 2 if rest > 4 and team <= 4 else 1] | max %}
{% set across = [(rest + low_rows - 1) // low_rows, 4] | max %}
{% set page_room, trim, width = 500 if large_print else 608, 30, 126 %}
{% set low_width = (width + 8) * 4 / across - 8 %}
{% set even = [page_room // (tall_rows + low_rows) - trim, 122] | min %}
{% set tall = [even + (8 if low_rows > 2 or across > 4 else 0), 84] | max %}
{% set low = [[(page_room - (tall + trim) * tall_rows) // low_rows - trim, 44] | max, tall] | min %}

{# A narrow piece has its number on one face and its name on the other. #}
{% component band(name, color, number, size) %}
{% set is_split = number and name and across > 4 %}
<row gap="0" grow="1" fill="{{ color }}">
  {% for is_left in (true, false) %}
  <row valign="middle" align="center" gap="0" {% if is_left %}style="standee-fold"{% endif %}>
    {% if number and (is_left or not is_split) %}<text style="standee-number">{{ number }}</text>{% endif %}
    {% if not (is_split and is_left) %}<text style="standee-name" size="{{ size }}">{{ name }}</text>{% endif %}
  </row>
  {% endfor %}
</row>
{% endcomponent %}

{# Use with call: the body is the picture across both faces. #}
{% component standee(name, color, height, number="", size="note") %}
<column style="standee">
  <column pad="{{ height }} 0 0" clip="true" fill="tint"><layer>{{ caller() }}</layer></column>
  {{ band(name, color, number, size) }}
</column>
{% endcomponent %}

{# Use with call: the body is drawn on each face. #}
{% macro twice() %}
<row gap="0" grow="1">
  <column style="standee-fold">{{ caller() }}</column>
  <column>{{ caller() }}</column>
</row>
{% endmacro %}

{# A standee must fit a square of the map, so in large print it has room only for a short label. #}
{% macro hunter(sheet, height) %}
{% set of = scene_of("%.2f" % (2 * height / width), [sheet.portrait]) %}
{% call standee(sheet.name[:3] if large_print else sheet.name, sheet.accent, height) %}
  {% call twice() %}<art name="standee" of="{{ of }}" src="{{ sheet.picture }}" fit="cover" grow="1"/>{% endcall %}
{% endcall %}
{% endmacro %}

{% macro foe(enemy, sky, number, height, width) %}
{% set numbers = enemy_numbers(enemy) %}
{% call standee("" if large_print else enemy.name, "ink", height, number) %}
  <art name="enemy-standee" of="{{ numbers.picture }}|{{ sky }}|{{ '%.2f' % (height / width) }}"
       src="{{ numbers.file }}" fit="cover" grow="1"/>
{% endcall %}
{% endmacro %}

{% macro villain() %}
{% set numbers, height = enemy_numbers(file.boss), 2 * tall + trim %}
{% set ground = mission.sites[1].ground if mission.sites | length > 1 else "" %}
{% call standee("Boss" if large_print else file.villain.name, "accent", height, size="subhead") %}
  <art name="villain-standee" of="{{ numbers.picture }}|{{ ground }}|{{ '%.2f' % (height / (2 * width + 10)) }}"
       src="{{ numbers.file }}" fit="cover" grow="1"/>
{% endcall %}
{% endmacro %}

{% macro marker(name, art, picture, height, number="") %}
{% call standee("" if large_print and number else name, "muted", height, number) %}
  {% call twice() %}
  <column pad="m" grow="1"><art name="{{ art }}" of="{{ picture }}" h="xxl" grow="1" color="accent"/></column>
  {% endcall %}
{% endcall %}
{% endmacro %}

{% set foes = namespace(all=[]) %}
{% for enemy, copies in file.figures %}
{% set sky = loop.cycle("#c98a3a", "#5f9a6a", "#7886a3") %}
{% for number in range(1, copies + 1) %}{% set foes.all = foes.all + [(enemy, sky, number)] %}{% endfor %}
{% endfor %}

{# Hunters come first, then enemies and the mission's markers. Spares fill the page. #}
{% macro piece(index) %}
{% set height = tall if index < in_tall_rows else low %}
{% if index < team %}
{{ hunter(file.moves[index].sheet, height) }}
{% elif index < team + foes.all | length %}
{% set enemy, sky, number = foes.all[index - team] %}
{{ foe(enemy, sky, number, height, width if index < in_tall_rows else low_width) }}
{% elif index < pieces %}
{{ marker(file.rule.mark, "battle-mark", mission.shape, height, index - team - foes.all | length + 1) }}
{% else %}
{{ marker("Ally", "icon", "crest", height) }}
{% endif %}
{% endmacro %}

{% block body %}
<column gap="s">
  <row gap="s">
    {{ villain() }}
    <grid cols="2" gap="s">{% for index in range(4) %}{{ piece(index) }}{% endfor %}</grid>
  </row>
  {% if tall_rows > 2 %}
  <grid cols="4" gap="s">{% for index in range(4, in_tall_rows) %}{{ piece(index) }}{% endfor %}</grid>
  {% endif %}
  <grid cols="{{ across }}" gap="s">
    {% for index in range(across * low_rows) %}{{ piece(in_tall_rows + index) }}{% endfor %}
  </grid>
  <row gap="l" pad="xs 0 0">
    {% for step, lead, words in (
      ("cut", "Cut", "round the dashes. Use spares or the fallen for a new enemy or ally."),
      ("fold", "Fold", "back down the middle, in line with the dots, picture outwards."),
      ("stand", "Stand", "it half open. It is on the square beneath its fold."),
    ) %}
    <row gap="m" valign="middle">
      <art name="standee-step" of="{{ step }}" w="spot" color="accent" large="skip"/>
      <text style="small tight"><b>{{ lead }}</b> {{ words }}</text>
    </row>
    {% endfor %}
  </row>
</column>
{% endblock %}
