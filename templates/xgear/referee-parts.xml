{# What the Referee's handout and folding screen share. #}
{% import "xgear/parts.xml" as parts %}

{% component suit_heading(suit, is_narrow) %}
<row gap="xs" valign="middle" pad="xs s">
  <art name="suit" of="{{ suit }}" w="small" color="{{ suit_color(suit) }}"/>
  {% if is_narrow %}
  <th pad="0">{{ suits[suit].tag or suit }}</th>
  {% else %}
  <th pad="0">{{ suit | title }}{% if suits[suit].tag %} ({{ suits[suit].tag }}){% endif %}</th>
  {% endif %}
</row>
{% endcomponent %}

{# The names of the signs, for a table that has only signs. #}
{% component legend(size) %}
<row gap="xs" valign="middle" align="center">
  {% for aspect, name in brief_labels.items() %}
  {{ parts.icon(aspect, size, "accent") }}<text style="small" w="fit" pad="0 s 0 0">{{ name }}</text>
  {% endfor %}
</row>
{% endcomponent %}

{# A table to roll on. #}
{% component results(entries, title, purpose, fill="ink", size="small") %}
<column keep="whole" grow="{{ 0 if large_print else 1 }}">
  {{ parts.bar(title, "d" ~ entries | length ~ ", " ~ purpose, fill) }}
  {% for entry in entries %}
  <row style="result" fill="{{ loop.cycle('none', 'tint') }}" grow="{{ 0 if large_print else 1 }}">
    <text style="number solid" size="subhead" color="accent" w="subhead">{{ loop.index }}</text>
    <text style="card-list" size="{{ size }}" min="note"><b>{{ entry.name }}.</b> {{ entry.text }}</text>
  </row>
  {% endfor %}
</column>
{% endcomponent %}

{% component foe_tiles(across) %}
{% set pictures = ["sword", "heckling-skull", "cherubs-cast-off-wings", "imp-in-a-teapot"] %}
<grid cols="{{ across }}" gap="s">
  {% for foe in foes %}
  <row gap="s" valign="middle" keep="whole">
    {{ parts.picture("item", pictures[loop.index0], "foe-picture") }}
    <text style="prop-text"><b>{{ foe.name }} foes</b><br/>{{ foe.text }}</text>
  </row>
  {% endfor %}
</grid>
{% endcomponent %}
