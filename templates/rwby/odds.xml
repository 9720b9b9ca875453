{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set title = "The odds" %}
{% set subtitle = "The exact chance in a hundred, with natural %ds and %ds counted."
                  | format(natural_best, natural_dice) %}

{% macro average(cool) -%}
Rolls {{ "%g" | format((natural_dice + cool.level) * (rules.die + 1) / 2) }} on average
{%- endmacro %}

{% component pool(cool) %}
{% set count = natural_dice + cool.level %}
<column style="dice-pool" fill="cool-{{ [cool.level, 4] | min }}" grow="1">
  {% for some in range([count, 6] | min) | batch(3 if count > 4 else 2) %}
  <row gap="xs" align="center">
    {% for die in some %}
    <art name="plate" of="{{ 'red-die' if die < natural_dice else 'white-die' }}" w="banner"/>
    {% endfor %}
  </row>
  {% endfor %}
  <text style="number solid" size="headline" pad="xs 0 0">{{ cool.check }}</text>
  <text style="small tight" align="center">{{ average(cool) }}</text>
</column>
{% endcomponent %}

{% component level_table(cool) %}
{% set rows = odds_table(cool.level) %}
<column style="section" gap="0" grow="1">
  {{ parts.heading("Rule of Cool " ~ cool.level, "Add your modifier to " ~ cool.check) }}
  <text large="only" keep="next">{{ average(cool) }}.</text>
  <row gap="l" grow="1" pad="0 0 s">
    <table widths="3.8*{% for _ in rows %} *{% endfor %}" grow="1">
      <head>
        <th pad="xxs s">Threshold</th>
        {% for row in rows %}<th style="odds-cell" size="body" color="ink">+{{ row.bonus }}</th>{% endfor %}
      </head>
      {% for rung in rungs %}
      {% set place = loop.index0 %}
      <tr style="odds-row">
        <td style="odds-cell" align="left" pad="0 s"><b>{{ rung.threshold }}</b>&#160;{{ rung.name }}</td>
        {% for row in rows %}
        {% set odds = row.odds[place] %}
        <td style="odds-cell odds-{{ odds.band }}">
          {{ odds.chance | percent | replace("%", "") }}
        </td>
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
    {% if not face.is_tight %}
    <column w="figure" pad="s 0 0">{{ pool(cool) }}</column>
    {% endif %}
  </row>
</column>
{% endcomponent %}

{% block body %}
{% for cool in cool_levels[:-1] %}
{{ level_table(cool) }}
{% endfor %}
<row gap="s" valign="middle" keep="whole">
  <text style="small odds-key odds-likely">75 or more</text>
  <text style="small odds-key odds-even">50 or more</text>
  <text style="small tight" pad="0 0 0 s">
    To stretch a character, pick the first unshaded threshold. Each Empower die counts as a level.
  </text>
</row>
{% endblock %}
