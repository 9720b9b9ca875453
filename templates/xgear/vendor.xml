{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set wares = vendor.stock | length %}
{% set picture = "grand-ware" if wares <= 12 and not face.is_tight else
  "big-ware" if wares <= 14 else "middling-ware" if wares <= 16 else "small-ware" %}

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

{% macro price(kind, count, width) %}
<text style="fine solid" color="ink" align="center" w="{{ width }}">{{ kind.size }}</text>
<text style="price-tag">{% if kind.price %}<b>{{ kind.price }}</b> sp{% else %}ask{% endif %}</text>
<ticks style="ware-ticks" count="{{ count }}" w="{{ width }}"/>
{% endmacro %}

{# A few wares stand large, with the price under their words. #}
{% component ware(item, count, picture) %}
{% set is_grand, is_small = picture == "grand-ware", picture == "small-ware" %}
<row style="ware">
  <column w="fit" valign="bottom">{{ parts.item_art(item, picture) }}</column>
  <column gap="{{ 'xxs' if is_small else 'xs' }}" pad="xs 0 {{ 's' if is_small else 'm' }}" valign="spread">
    <text style="solid" font="display" size="{{ 'heading' if is_grand else 'subhead' }}" lines="1">
      {{ item.name }}
    </text>
    <text style="item-line">{{ item.line }}</text>
    {{ facts(item.kind) }}
    {% if is_grand %}<row gap="m" valign="middle" pad="xs 0 0">{{ price(item.kind, count, "fit") }}</row>{% endif %}
  </column>
  {% if not is_grand %}<column style="ware-price">{{ price(item.kind, count, "*") }}</column>{% endif %}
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
    <column grow="1" keep="whole" valign="bottom">
      <row gap="xl">
        {% for each in shelf %}{{ ware(gear_row(each), each.count, picture) }}{% endfor %}
        {% if not (shelf[1:] or face.is_tight) %}
        <column pad="s 0 0">{{ parts.spot("shop-counter", "stretch") }}</column>
        {% endif %}
      </row>
      <space style="shelf"/>
    </column>
    {% endfor %}
  </column>
  <text style="small" align="center">
    <b>Tick a box for each one sold. No Great gear, and no haggling.</b><br/>{{ terms }}
  </text>
  {{ common.footer(seed) }}
</page>
