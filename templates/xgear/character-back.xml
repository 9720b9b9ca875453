{% import "xgear/parts.xml" as parts %}

{% component gear_line(item, is_tight) %}
<column style="ruled" grow="1" valign="middle" pad="xxs 0 xxs {{ 'xxl' if is_tight else 'banner' }}">
  <layer valign="middle">{{ parts.item_art(item, "listed-small" if is_tight else "listed-item") }}</layer>
  <text style="strong solid" lines="1" min="tiny">{{ item.name }}</text>
  <text style="card-text solid" lines="1">
    {% for mark in item.kind.marks %}{{ mark.quality | title }} {{
      (brief_labels if item.kind.marks[1:] else labels)[mark.aspect] }}{{ " + " if not loop.last }}{% endfor %}
    {{ "· " ~ item.kind.size if not is_tight }}
  </text>
</column>
{% endcomponent %}

<page pad="0 lead lead" gap="xxs">
  <layer><column fill="tint" bleed="trbl" grow="1"/></layer>
  <continued><space h="body"/></continued>
  <column pad="lead 0 xs" stroke="ink" line="medium" edges="b">
    <text style="card-title" size="heading" color="accent">In the pack</text>
  </column>
  {% for item in sheet(c).gear %}{{ gear_line(item, face.is_tight) }}{% endfor %}
  {% if not face.is_tight %}<text style="card-prose" size="note" pad="xs 0 0">{{ c.hook }}</text>{% endif %}
  <text style="card-text solid" align="center" pad="xs 0 0">{{ c.name }} · <b>{{ c.sp }} sp</b></text>
</page>
