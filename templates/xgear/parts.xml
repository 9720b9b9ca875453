{# The double rule round a page. #}
{% macro frame(inset=20) %}
<layer pad="{{ inset }}"><column stroke="ink" line="1.4" pad="2.5" grow="1"><column stroke="ink" line="0.4" grow="1"/></column></layer>
{% endmacro %}

{% macro banner(title, subtitle="") %}
{{ frame() }}
<row gap="10" valign="bottom" stroke="ink" line="1.2" edges="b">
  <column pad="0 0 5">
    <text style="strong" size="9" color="accent">{{ game.title }}</text>
    <h1>{{ title }}</h1>
    <text font="narrow-italic" size="10.5" color="muted">{{ subtitle }}</text>
  </column>
  <logo h="44"/>
  <art name="skyline" of="{{ title }}" w="190" large="skip"/>
</row>
{% endmacro %}

{% macro card_frame() %}{{ frame(6) }}{% endmacro %}

{% macro heading(title, note="") %}
<row style="ledger" gap="8" valign="bottom" keep="next">
  <h2 w="fit">{{ title }}</h2><text style="small" color="muted" align="right" pad="0 0 2">{{ note }}</text>
</row>
{% endmacro %}

{% macro icon(aspect, size=12, color="ink") %}
<art name="aspect" of="{{ aspect }}" w="{{ size }}" color="{{ color }}"/>
{% endmacro %}

{# An item's Aspects, each with its quality in shape and word. #}
{% macro profile(aspects, targets=false) %}
<column valign="middle" pad="1 4">
  {% for aspect, quality in aspects %}
  <row gap="3" valign="middle">
    {{ icon(aspect, 10) }}<art name="quality" of="{{ quality }}" w="7" color="accent"/>
    <text style="small" leading="1.12">{{ quality | title }} {{ labels[aspect] }}</text>
    {% if targets %}<text style="small strong" w="fit">{{ rules.target(quality) }}+</text>{% endif %}
  </row>
  {% endfor %}
</column>
{% endmacro %}

{% macro slots(size) %}{{ "½" if size == 0.5 else "%g" | format(size) }}{% endmacro %}

{# The six numbers to roll, as tiles. #}
{% macro targets(rows, across, icon_size, size) %}
<grid cols="{{ across }}" gap="3">
  {% for row in rows %}
  {% set aspect, label, target = row.aspect, row.label, row.target %}
  {% once %}
  <column stroke="{{ 'accent' if target < rules.targets.poor else 'line' }}" line="{{ 1.4 if target < rules.targets.poor else 0.5 }}" pad="3 1">
    <row gap="2" align="center" valign="middle">{{ icon(aspect, icon_size) }}<text style="number" size="{{ size }}" w="fit">{{ target }}+</text></row>
    <text style="fine" color="ink" size="{{ 7 if size < 16 else 9 }}" align="center">{{ label }}</text>
  </column>
  {% endonce %}
  {% endfor %}
</grid>
{% endmacro %}

{% macro read_aloud(words, size=10.5) %}
<text font="body-italic" size="{{ size }}" fill="tint" stroke="accent" line="2" edges="l" pad="5 9">{{ words }}</text>
{% endmacro %}

{% macro item_line(item) %}
{% set row = gear_row(item) %}
<b>{{ item.name }}</b> ({{ profile_words(row.aspects) }}, {{ size_words(item.slots) }}). {{ item.line }} {{ item.flair }}
{% endmacro %}
