{# What the wall's and the front desk's pages share. #}

{# A game has one colour on all of them. #}
{% macro color_of(key) -%}
{{ {"kobie": "#2f7331", "xgear": "#6b4226", "rwby": "#b01c2e"}.get(key, "#1f6f78") }}
{%- endmacro %}

{% set free_color = "#c9d1dc" %}

{% component pawn(color, size) %}
<image src="art/meeple.svg" color="{{ color }}" w="{{ size }}" pad="xs"/>
{% endcomponent %}

{% macro likeness(shown, size) %}
<art name="{{ shown.art }}" of="{{ shown.of }}" src="{{ shown.picture }}" w="{{ size }}" h="{{ size }}"/>
{% endmacro %}

{% component heading(title, line, size) %}
<row style="poster-head">
  <layer><image src="art/bunting.svg" large="skip"/></layer>
  <column>
    <h1 style="tight" size="{{ size }}" color="paper">{{ title }}</h1>
    {% if line %}<text style="poster-line">{{ line }}</text>{% endif %}
  </column>
  <logo h="spot" fill="paper" radius="m" pad="s"/>
  <image src="art/dice.svg" w="{{ size * 2.6 }}" large="skip"/>
</row>
{% endcomponent %}

{# The share of a table's width for these labels, which may name a room. #}
{% macro chip_width(labels) %}{{ 13 if labels | map("length") | max > 10 else 6 }}*{% endmacro %}

{% component chip(label, key) %}
<column valign="middle" pad="xs s"><text style="desk-chip" fill="{{ color_of(key) }}">{{ label }}</text></column>
{% endcomponent %}

{% component table_head(headings) %}
<head fill="tint" stroke="accent">
  {% for words in headings %}<th style="desk-heading">{{ words }}</th>{% endfor %}
</head>
{% endcomponent %}

{# Ruled columns, down to the foot of the page. #}
{% component walk_ins(headings) %}
<h2 pad="l 0 0">Walk-ins</h2>
<row gap="l" grow="1" keep="whole">
  {% for words in headings %}
  <column w="{{ 2 if loop.first else 1 }}*">
    <text style="desk-heading">{{ words }}</text><lines style="notes" count="3"/>
  </column>
  {% endfor %}
</row>
{% endcomponent %}
