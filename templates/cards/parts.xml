{# The parts of a user's card. Each takes the card's `colors`. #}
{% macro prose(blocks, colors, style="deck-text") %}
{% for block in blocks %}
  {% if block.kind == "heading" %}
  <text style="deck-heading" color="{{ colors.deep }}">{{ block.text }}</text>
  {% elif block.kind == "item" %}
  <row gap="s" pad="0 0 0 {{ block.depth * 8 }}">
    <text style="deck-marker" color="{{ colors.deep }}">{{ block.marker }}</text>
    <text style="deck-text">{{ block.text }}</text>
  </row>
  {% elif block.kind == "rule" %}
  <rule stroke="{{ colors.pale }}"/>
  {% elif block.kind == "table" %}
  {{ table(block, colors) }}
  {% else %}
  <text style="{{ style }}">{{ block.text }}</text>
  {% endif %}
{% endfor %}
{% endmacro %}

{% macro table(block, colors) %}
<table widths="{{ block.widths }}" zebra="{{ colors.tint }}">
  <head stroke="{{ colors.main }}">
    {% for cell in block.rows[0] %}<td style="deck-cell strong" color="{{ colors.deep }}">{{ cell }}</td>{% endfor %}
  </head>
  {% for row in block.rows[1:] %}
  <tr stroke="none">{% for cell in row %}<td style="deck-cell">{{ cell }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% endmacro %}

{% macro fact(fact, colors) -%}
{% if fact.label %}<b color="{{ colors.deep }}">{{ fact.lead }}</b>{% endif %}{{ fact.value }}
{%- endmacro %}

{# On a full card the facts run on, which takes fewer lines, but for those that casting a spell needs. #}
{% macro facts(card, colors, runs_on) %}
{% if card.facts or card.tags %}
<column style="deck-facts" fill="{{ colors.tint }}">
  {% for row in (card.casting_rows if runs_on else card.fact_rows) %}
  <row gap="s">
    <text style="deck-fact" w="{{ 'fit' if row[1:] else '*' }}">{{ fact(row[0], colors) }}</text>
    {% if row[1:] %}<text style="deck-fact" align="right">{{ fact(row[1], colors) }}</text>{% endif %}
  </row>
  {% endfor %}
  {% if runs_on and card.lesser_facts %}
  <text style="deck-fact">
    {% for each in card.lesser_facts %}{{ fact(each, colors) }}{{ "" if loop.last else "\u00a0· " }}{% endfor %}
  </text>
  {% endif %}
  {% if card.tags %}<text style="deck-tags" color="{{ colors.deep }}">{{ card.tags | join(" · ") }}</text>{% endif %}
</column>
{% endif %}
{% endmacro %}

{% macro stats(card, colors) %}
{% if card.stats %}
<column style="deck-stats">
  {% for row in card.stat_rows %}
  {% if row | length == 1 %}
  <text style="deck-lone-score" fill="{{ colors.tint if loop.last else colors.main }}"
        color="{{ colors.deep if loop.last else colors.on }}">
    {{ row[0].label }} {{ row[0].value }}
  </text>
  {% else %}
  <row gap="xs" align="center">
    {% for stat in row %}
    {% set ink = colors.on if loop.length < 6 else colors.deep %}
    <column style="deck-stat" fill="{{ colors.main if loop.length < 6 else colors.tint }}">
      <text style="deck-score" color="{{ ink }}">{{ stat.value }}</text>
      <text style="deck-score-name" color="{{ ink }}">{{ stat.label }}</text>
    </column>
    {% endfor %}
  </row>
  {% endif %}
  {% endfor %}
</column>
<space h="xs"/>
{% endif %}
{% endmacro %}

{# `shape` is an ornament. A value or a label too wide for it gets a plate. #}
{% macro cost(cost, colors, shape) %}
{% if cost %}
{% set is_wide = cost.label | length > 5 or cost.value | length > (2 if cost.value.isalpha() else 4) %}
<column style="deck-cost"{% if is_wide %} w="fit" pad="xs s" fill="paper" radius="s"{% endif %}>
  {% if not is_wide %}
  <layer><art name="ornament" of="{{ shape }}" color="{{ colors.dark }}" h="xxs" grow="1"/></layer>
  {% endif %}
  <text style="deck-cost-value" color="{{ colors.deep }}">{{ cost.value }}</text>
  <text style="deck-cost-name" color="{{ colors.deep }}">{{ cost.label }}</text>
</column>
{% endif %}
{% endmacro %}

{% macro names(card, color) %}
{% if card.title %}<text style="deck-title" color="{{ color }}">{{ card.title }}</text>{% endif %}
{% if card.type %}<text style="deck-type" color="{{ color }}">{{ card.type }}</text>{% endif %}
{% endmacro %}

{# A user's emblem, where the card has no room for it large. #}
{% macro small_emblem(card, color) %}
{% if card.emblem %}<image src="{{ card.emblem }}" color="{{ color }}" w="headline" h="headline"/>{% endif %}
{% endmacro %}

{% macro backdrop(name, color) %}
<layer><art name="ornament" of="{{ name }}" color="{{ color }}" fit="cover" grow="1"/></layer>
{% endmacro %}

{# The user's own, or ours for the card's words, or else the one that is `usual`. #}
{% macro emblem(card, color, usual, pad="l") %}
{% if card.emblem %}
<image src="{{ card.emblem }}" color="{{ color }}" h="xxs" grow="1" pad="{{ pad }}"/>
{% else %}
<art name="emblem" of="{{ card.subject }}|{{ usual }}" color="{{ color }}" h="xxs" grow="1" pad="{{ pad }}"/>
{% endif %}
{% endmacro %}

{# The top of a card: its picture over half of it, or else its emblem in what room the words leave. #}
{% macro window(card, colors, face, usual) %}
{% if card.art %}
<column pad="{{ face.height / 2 }} 0 0">
  <layer><image src="{{ card.art }}" fit="cover" grow="1" bleed="trl"/></layer>
{% else %}
<column style="deck-window" h="spot">
  <layer>
    <art name="ornament" of="rays" color="{{ colors.tint }}" fill="{{ colors.pale }}" fit="cover" grow="1" bleed="trl"/>
  </layer>
  {% if card.emblem %}
  <layer>{{ emblem(card, colors.dark, usual, "xl " ~ face.width / 4.2 ~ " l") }}</layer>
  {% else %}
  <layer pad="l {{ face.width / 4.4 }} s">
    <art name="ornament" of="medallion" color="{{ colors.main }}" h="xxs" grow="1"/>
  </layer>
  <layer pad="l {{ face.width / 3 }} s">
    <space grow="1"/><column grow="3">{{ emblem(card, colors.dark, usual, "0") }}</column><space grow="1"/>
  </layer>
  {% endif %}
{% endif %}
  <layer>
    <row style="deck-corner" valign="top">
      {{ cost(card.cost, colors, "coin") }}
      {% if card.art and card.emblem %}<space/><image src="{{ card.emblem }}" w="thumb" h="thumb"/>{% endif %}
    </row>
  </layer>
</column>
{% endmacro %}

{# Padding never shrinks, so the picture keeps its height however long the text. #}
{% macro picture(card, face) %}
{% if card.art %}
<column pad="{{ face.height * 0.36 }} 0 0" bleed="rl">
  <layer><image src="{{ card.art }}" fit="cover" grow="1"/></layer>
</column>
{% endif %}
{% endmacro %}
