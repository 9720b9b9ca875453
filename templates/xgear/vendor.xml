{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set is_roomy = vendor.stock | length <= 14 %}

{% component corner(name, district, speciality) %}
<column style="shop-corner">
  {{ parts.seal(name, "shop-seal") }}
  <text style="stamp">{{ district }}</text>
  {% if speciality %}<text style="small" align="center">Best for <b>{{ labels[speciality] }}</b></text>{% endif %}
</column>
{% endcomponent %}

{% component facts(kind) %}
<row gap="xs" valign="middle">
  {% for mark in kind.marks %}
  {{ parts.icon(mark.aspect, "body", "ink" if mark.quality == "poor" else "accent") }}
  <text style="small solid" size="note" w="fit" pad="0 xs 0 0">
    {{ mark.quality | title }} {{ (brief_labels if kind.marks[1:] else labels)[mark.aspect] }} <b>{{ mark.roll }}</b>
  </text>
  {% endfor %}
</row>
{% endcomponent %}

{% component price(kind, count) %}
<column style="ware-price">
  <text style="price-tag">{% if kind.price %}<b>{{ kind.price }}</b> sp{% else %}ask{% endif %}</text>
  <text style="fine solid" color="ink" align="center">{{ kind.size }}</text>
  <ticks style="ware-ticks" count="{{ count }}"/>
</column>
{% endcomponent %}

{% component ware(item, count, is_roomy) %}
<row style="ware">
  {{ parts.item_art(item, "big-ware-picture" if is_roomy else "ware-picture") }}
  <column gap="xs">
    <text style="solid" font="display" size="subhead" lines="1">{{ item.name }}</text>
    <text style="item-line">{{ item.line }}</text>
    {{ facts(item.kind) }}
  </column>
  {{ price(item.kind, count) }}
</row>
{% endcomponent %}

<page>
  {{ parts.frame() }}
  <continued><text style="label">{{ vendor.name }}, continued</text></continued>
  {{ common.house_rules(broken) }}
  <row gap="l" valign="bottom" stroke="ink" line="thick" edges="b">
    {% if vendor.keeper %}<art name="portrait" of="{{ vendor.keeper }}" style="keeper"/>{% endif %}
    <column gap="xs" pad="0 0 s">
      {% call parts.ribbon() %}<h1 style="solid" align="center">{{ vendor.name }}</h1>{% endcall %}
      <text font="body-italic" size="lead" align="center" color="accent">{{ vendor.sign }}</text>
      {% if vendor.keeper %}
      <text style="rules"><b>Keeper: {{ vendor.keeper }}.</b> {{ vendor.manner }}</text>
      {% endif %}
      {% if vendor.rumour %}
      <text style="rules"><b>Heard over the counter.</b> <i>{{ vendor.rumour }}</i></text>
      {% endif %}
    </column>
    {{ corner(vendor.name, vendor.district, vendor.speciality) }}
  </row>
  <column grow="1">
    {% for shelf in vendor.stock | batch(1 if face.is_tight else 2) %}
    <row style="shelf">
      {% for each in shelf %}{{ ware(gear_row(each), each.count, is_roomy) }}{% endfor %}
      {% if not (shelf[1:] or face.is_tight) %}<space/>{% endif %}
    </row>
    {% endfor %}
  </column>
  <text style="small" align="center">
    <b>Tick a box for each one sold. No Great gear, and no haggling.</b><br/>{{ terms }}
  </text>
  {{ common.footer(seed) }}
</page>
