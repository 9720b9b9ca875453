{% import "xgear/parts.xml" as parts %}

{% component heading() %}<text style="card-title ledger" pad="0 0 xs">In the pack</text>{% endcomponent %}

{% component gear_line(item) %}
<column style="ruled" grow="1" valign="middle" pad="0 0 xxs title">
  {% for mark in item.kind.marks[:1] %}
  <layer valign="middle">{{ parts.icon(mark.aspect, "subhead", "accent") }}</layer>
  {% endfor %}
  <text style="strong tight" lines="1">{{ item.name }}</text>
  <text style="card-text tight">{{ item.kind.words }} · {{ item.kind.size | replace(" ", "\u00a0") }}</text>
</column>
{% endcomponent %}

<page style="card-back" pad="body">
  <column fill="paper" grow="1" pad="m m s" gap="xxs">
    {{ heading() }}
    {% for item in sheet(c).gear %}{{ gear_line(item) }}{% endfor %}
    <text style="small" size="note" align="center" pad="xs 0 0">{{ c.name }} · <b>{{ c.sp }} sp</b></text>
  </column>
</page>
