{# The pack on the character sheet: a pocket for each slot, with each item at its size. #}
{% import "xgear/parts.xml" as parts %}

{% component heading(load, slots) %}
{% set filled = "%g of %d slots filled. " | format(load, slots) if slots else "" %}
{{ parts.heading("The pack", filled ~ "Tick an item’s box when it is worn.") }}
{% endcomponent %}

{% component worn_box() %}<ticks w="fit" cell="note" fill="paper" field="Worn"/>{% endcomponent %}

{% component name_line(name, size) %}
<row gap="m" valign="middle">
  <text style="solid" font="display" size="{{ size }}" lines="1">{{ name }}</text>
  {{ worn_box() }}
</row>
{% endcomponent %}

{% component facts(kind, is_brief=false) %}
<row gap="xs" valign="middle">
  {% for mark in kind.marks %}
  {{ parts.icon(mark.aspect, "small", "ink" if mark.quality == "poor" else "accent") }}
  <text style="small strong solid" size="note" w="fit">
    {% if not kind.marks[1:] %}{{ mark.quality | title if is_brief else mark.words }}
    {% elif kind.marks[0].quality != kind.marks[1].quality %}{{ mark.quality | title }}
    {% else %}{{ "+" if loop.first else "Both " ~ mark.quality | title }}{% endif %}
  </text>
  {% endfor %}
  <text style="small solid" size="note" color="muted" align="right">{{ kind.price ~ " sp" if kind.price }}</text>
</row>
{% endcomponent %}

{% component line(item, align="left") %}
<text style="item-line" align="{{ align }}">
  {% if item.is_worn %}<b color="accent">Worn: repair it for {{ rules.repair_cost }} sp.</b>{% endif %}
  {{ item.line if item.slots > 0.5 or not item.is_worn }}
  {% if item.flair %}<b>Flair.</b> {{ item.flair }}{% endif %}
  {% if item.slots not in sizes %}<b>{{ item.kind.size }}.</b>{% endif %}
</text>
{% endcomponent %}

{% component half_item(item) %}
<column style="packed" pad="xs s" gap="0" valign="middle">
  {{ name_line(item.name, "lead") }}
  <row gap="xs" valign="middle">
    {{ parts.item_art(item, "half-picture", "sepia") }}
    <column gap="xxs">{{ line(item) }}{{ facts(item.kind, is_brief=true) }}</column>
  </row>
</column>
{% endcomponent %}

{% component whole_item(item) %}
<column style="packed">
  {{ name_line(item.name, "subhead") }}
  {{ parts.item_art(item, "slot-picture", "sepia") }}
  {{ line(item, "center") }}
  {{ facts(item.kind) }}
</column>
{% endcomponent %}

{% component big_item(item) %}
<row style="packed" gap="l" pad="s m">
  {{ parts.item_art(item, "big-picture", "sepia") }}
  <column gap="m" valign="middle">{{ name_line(item.name, "heading") }}{{ line(item) }}{{ facts(item.kind) }}</column>
</row>
{% endcomponent %}

{% component room(words) %}
<column style="unpacked">
  <lines grow="1" field="Item"/>
  <row valign="middle" pad="xs 0 0"><text style="fine">{{ words }}</text>{{ worn_box() }}</row>
</column>
{% endcomponent %}

{% component buckled() %}
<column style="unpacked unbought" field="Item">
  <art name="shape" of="buckled" style="stretch" pad="l"/>
  <text style="fine" align="center">Shut until a point moves to Slots</text>
</column>
{% endcomponent %}

{% component pocket(held) %}
{% set items = held.items %}
<column style="pocket" w="{{ held.span }}*">
  {% if not items %}
  {{ room("One slot, or two halves") if held.is_bought else buckled() }}
  {% elif held.span > 1 %}
  {{ big_item(items[0]) }}
  {% elif items[0].slots > 0.5 %}
  {{ whole_item(items[0]) }}
  {% else %}
  {{ half_item(items[0]) }}
  {{ half_item(items[1]) if items[1:] else room("Half a slot") }}
  {% endif %}
</column>
{% endcomponent %}
