{# Components that several xGear pages use. #}

{# The double rule round a page. #}
{% component frame(inset="xxl") %}
<layer pad="{{ inset }}"><column style="frame"><column stroke="ink" line="hair" grow="1"/></column></layer>
{% endcomponent %}

{% component card_frame() %}{{ frame("m") }}{% endcomponent %}

{% component banner(title, subtitle="") %}
{{ frame() }}
<row gap="l" valign="bottom" stroke="ink" line="medium" edges="b">
  <column pad="0 0 s">
    <text style="strong" size="small" color="accent">{{ game.title }}</text>
    <h1>{{ title }}</h1>
    <text style="aside" color="muted">{{ subtitle }}</text>
  </column>
  <logo h="spot"/>
  <art name="skyline" of="{{ title }}" w="scene" large="skip"/>
</row>
{% endcomponent %}

{% component heading(title, note="") %}
<row style="ledger" gap="l" valign="bottom" keep="next">
  <h2 w="fit">{{ title }}</h2>
  <text style="small" color="muted" align="right" pad="0 0 xs">{{ note }}</text>
</row>
{% endcomponent %}

{% component icon(aspect, size="subhead", color="ink") %}
<art name="aspect" of="{{ aspect }}" w="{{ size }}" color="{{ color }}"/>
{% endcomponent %}

{% component quality_mark(quality, size="note") %}
<art name="quality" of="{{ quality }}" w="{{ size }}" color="accent"/>
{% endcomponent %}

{# An item's Aspects, each with its quality in shape and word. #}
{% component marks(kind, with_rolls=false) %}
<column valign="middle" pad="xxs s">
  {% for mark in kind.marks %}
  <row gap="xs" valign="middle">
    {{ icon(mark.aspect, "body") }}
    {{ quality_mark(mark.quality) }}
    <text style="small tight">{{ mark.words }}</text>
    {% if with_rolls %}<text style="small strong" w="fit">{{ mark.roll }}</text>{% endif %}
  </row>
  {% endfor %}
</column>
{% endcomponent %}

{# An Aspect's number to roll. #}
{% component target_tile(aspect, roll, is_strong, size, label_size) %}
<column style="tile" {% if is_strong %}stroke="accent" line="medium"{% endif %}>
  <row gap="xs" align="center" valign="middle">
    <art name="aspect" of="{{ aspect }}" w="{{ size }}" color="ink"/>
    <text style="number" size="{{ size }}" w="fit">{{ roll }}</text>
  </row>
  <text style="fine" color="ink" size="{{ label_size }}" align="center">{{ labels[aspect] }}</text>
</column>
{% endcomponent %}

{% component read_aloud(words, size="body") %}
<text style="read-aloud" size="{{ size }}">{{ words }}</text>
{% endcomponent %}

{# A paragraph of rules that starts with its name. #}
{% component rule(name, words, size="body") %}
<text style="rules" size="{{ size }}"><b>{{ name }}</b> {{ words }}</text>
{% endcomponent %}

{# An item in words, inside a <text>. #}
{% macro item_line(item) %}
{% set kind = gear_row(item).kind %}
<b>{{ item.name }}</b> ({{ kind.words }}, {{ kind.size }}). {{ item.line }} {{ item.flair }}
{% endmacro %}
