{# The parts of a user's card. Each takes the card's `colors`. #}
{% macro prose(blocks, colors, style="deck-text", is_narrow=false) %}
{% for block in blocks %}
  {% if block.kind == "heading" %}
  <text style="deck-heading" color="{{ colors.deep }}">{{ block.text }}</text>
  {% elif block.kind == "item" and is_narrow %}
  <text style="deck-text" pad="0 0 0 {{ block.depth * 6 }}">
    <b color="{{ colors.deep }}">{{ block.marker }}</b> {{ block.text }}
  </text>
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

{# On a full card the facts run on, which takes fewer lines, but for those that casting a spell needs.
   Where they are all that a card says, they are larger. #}
{% macro facts(card, colors, face, runs_on, is_all=false) %}
{% set style = "deck-fact deck-only-fact" if is_all and card.has_short_facts else "deck-fact" %}
{% set rows = () if face.is_tight else card.casting_rows if runs_on else card.fact_rows %}
{% set others = card.facts if face.is_tight else card.lesser_facts if runs_on else () %}
{% if card.facts or card.tags %}
<column style="deck-facts" fill="{{ colors.tint }}" valign="middle" grow="{{ 1 if is_all else 0 }}">
  {% for left, right in rows %}
  <row gap="s">
    {% if left %}<text style="{{ style }}" w="{{ 'fit' if right else '*' }}">{{ fact(left, colors) }}</text>{% endif %}
    {% if right %}<text style="{{ style }}" align="right">{{ fact(right, colors) }}</text>{% endif %}
  </row>
  {% endfor %}
  {% if others %}
  <text style="{{ style }}">
    {% for each in others %}{{ fact(each, colors) }}{{ "" if loop.last else "\u00a0· " }}{% endfor %}
  </text>
  {% endif %}
  {% if card.tags %}
  <row>
    <text style="deck-tags" fill="{{ colors.main }}" color="{{ colors.on }}">{{ card.tags | join(" · ") }}</text>
  </row>
  {% endif %}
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
  {# One says “Level 4”, but “4 gold”. #}
  {% set is_a_rank = cost.label | lower in ("level", "lvl", "tier", "rank", "circle", "cr") %}
  {% if is_a_rank %}<text style="deck-cost-name" color="{{ colors.deep }}">{{ cost.label }}</text>{% endif %}
  <text style="deck-cost-value" color="{{ colors.deep }}">{{ cost.value }}</text>
  {% if not is_a_rank %}<text style="deck-cost-name" color="{{ colors.deep }}">{{ cost.label }}</text>{% endif %}
</column>
{% endif %}
{% endmacro %}

{% macro names(card, color, style="") %}
{% if card.title %}<text style="deck-title {{ style }}" color="{{ color }}">{{ card.title }}</text>{% endif %}
{% if card.type %}<text style="deck-type {{ style }}" color="{{ color }}">{{ card.type }}</text>{% endif %}
{% endmacro %}

{# A user's emblem, where the card has no room for it large. #}
{% macro small_emblem(card, color) %}
{% if card.emblem %}<image src="{{ card.emblem }}" color="{{ color }}" w="headline" h="headline"/>{% endif %}
{% endmacro %}

{% macro backdrop(name, color) %}
<layer><art name="ornament" of="{{ name }}" color="{{ color }}" fit="cover" grow="1"/></layer>
{% endmacro %}

{% component flourish(color) %}<art name="ornament" of="flourish" color="{{ color }}" h="small"/>{% endcomponent %}

{% component scenery(scene, color) %}
<art name="backdrop" of="{{ scene }} {{ color }}" fit="cover" grow="1"/>
{% endcomponent %}

{% component medallion(scene, color, drawing) %}
<art name="medallion" of="{{ scene }} {{ color }} {{ drawing }}" h="xxs" grow="1"/>
{% endcomponent %}

{# Layers for a box: a halo `size` across, round the user's emblem, or ours, or else the title's first letter. #}
{% macro emblem(card, colors, scene, usual, size, pad) %}
{% set drawing = "" if card.emblem else card.drawing or usual or ("" if card.initial else "star") %}
<layer pad="{{ pad }}">{{ medallion(scene, colors.main, drawing) }}</layer>
{% if not drawing %}
<layer pad="{{ pad }}" valign="middle" align="center">
  {% if card.emblem %}
  <image src="{{ card.emblem }}" color="{{ colors.dark }}" w="{{ size * 0.56 }}" h="{{ size * 0.56 }}"/>
  {% else %}
  <text style="deck-initial" size="{{ (size * 0.6) | int }}" color="{{ colors.deep }}">{{ card.initial }}</text>
  {% endif %}
</layer>
{% endif %}
{% endmacro %}

{# Padding never shrinks, so a box keeps its `height`. One that `gives_way` takes only what the words leave. #}
{% macro room(height, gives_way) -%}
{% if gives_way %}h="{{ (height * 0.8) | int }}" grow="100"{% else %}pad="{{ height | int }} 0 0"{% endif %}
{%- endmacro %}

{# The card's picture, or else its emblem in a scene. #}
{% macro window(card, colors, face, height, scene, usual, bleed="trl", gives_way=false) %}
<column {{ room(height, gives_way and not card.art) }} bleed="{{ bleed }}">
  {% if card.art %}
  <layer><image src="{{ card.art }}" fit="cover" grow="1"/></layer>
  {% else %}
  {% set above, below = (18 if "t" in bleed else 4), 4 %}
  {% set size = [height + (9 if "t" in bleed else 0) - above - below, face.width * 0.66] | min %}
  <layer>{{ scenery(scene, colors.main) }}</layer>
  {% set pad = "%d %d %d" | format(above, face.width * 0.17 + 9, below) %}
  {{ emblem(card, colors, scene, usual, size * (0.75 if gives_way else 1), pad) }}
  {% endif %}
  {% if "t" in bleed %}
  <layer>
    <row style="deck-corner" valign="top">
      {{ cost(card.cost, colors, "seal" if scene == "night" else "coin") }}
      {% if card.art and card.emblem %}<space/><image src="{{ card.emblem }}" w="thumb" h="thumb"/>{% endif %}
    </row>
  </layer>
  {% endif %}
</column>
{% endmacro %}

{% macro ribbon(card, colors) %}
{% if card.title or card.type %}
<column style="deck-ribbon" fill="{{ colors.main }}">
  <layer><space h="medium" fill="{{ colors.pale }}"/></layer>
  {{ names(card, colors.on, "deck-centred") }}
</column>
{% endif %}
{% endmacro %}

{# A row that ends with the cost. On a narrow card it would wrap, so there the cost lies in a layer. Use with call. #}
{% macro head(card, colors, face, badge, fill) %}
{% set is_cramped = face.is_tight and card.cost and card.cost.label | length <= 5 and card.cost.value | length <= 2 %}
<row style="deck-head {{ 'deck-cramped-head' if is_cramped }}" fill="{{ fill }}">
  {{ caller() }}
  {% if is_cramped %}
  <layer><row style="deck-cramped-cost">{{ cost(card.cost, colors, badge) }}</row></layer>
  {% else %}
  {{ cost(card.cost, colors, badge) }}
  {% endif %}
</row>
{% endmacro %}

{# The top of a card whose words leave no room for a window above its title. #}
{% macro banner(card, colors, face, pattern, badge, has_window=false) %}
{% call head(card, colors, face, badge, colors.main) %}
  {{ backdrop(pattern, colors.soft) }}
  {% if card.emblem and (card.art or not has_window) %}
  {{ small_emblem(card, colors.on) }}
  {% elif card.drawing and not (has_window or face.is_tight) %}
  <art name="medallion" of="wilds {{ colors.main }} {{ card.drawing }}" w="thumb"/>
  {% endif %}
  <column>{{ names(card, colors.on) }}</column>
{% endcall %}
{% endmacro %}

{# A scene in what room the words leave under them. #}
{% macro tailpiece(card, colors, scene, usual) %}
<column grow="1" h="xxl">
  <layer pad="m lead xs">
    <column radius="m" clip="true" grow="1">
      <layer>{{ scenery(scene, colors.main) }}</layer>
      <layer pad="s banner">{{ medallion(scene, colors.main, card.drawing or usual or "star") }}</layer>
    </column>
  </layer>
</column>
{% endmacro %}
