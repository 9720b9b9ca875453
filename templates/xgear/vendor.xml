{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}

{% component flourish() %}<art name="flourish" h="lead" color="accent"/>{% endcomponent %}

{% component corner(district, speciality) %}
<column style="vendor-corner">
  <text style="stamp">{{ district }}</text>
  {% if speciality %}
  {{ parts.icon(speciality, "thumb") }}
  <text style="fine" color="ink" align="center">Best for {{ labels[speciality] }}</text>
  {% endif %}
</column>
{% endcomponent %}

{% component stock_head() %}
<head>
  <th>Item</th><th>Aspects, and roll</th><th align="center">Slots</th><th align="right">Price</th>
  <th pad="xs 0 xs l">In stock</th>
</head>
{% endcomponent %}

{% component ware_name(name, line) %}
<column valign="middle" pad="xxs s">
  <text style="strong tight" size="lead">{{ name }}</text>
  <text style="aside tight" size="small">{{ line }}</text>
</column>
{% endcomponent %}

{% component ware_facts(kind) %}
{{ parts.marks(kind, with_rolls=true) }}
<td align="center" size="lead">{{ kind.slots }}</td>
<td align="right" size="lead">{% if kind.price %}<b>{{ kind.price }}</b> sp{% else %}ask{% endif %}</td>
{% endcomponent %}

{% component in_stock(count) %}<ticks cell="body" count="{{ count }}" pad="0 0 0 l"/>{% endcomponent %}

{% component shop_terms() %}
<row gap="l" valign="middle">
  <art name="icon" of="balls" w="xxl" color="accent"/>
  <text style="rules">{{ terms }} No Great gear, and no haggling.</text>
</row>
{% endcomponent %}

<page zoom="{{ 1.15 if vendor.stock | length < 15 else 1 }}">
  {{ parts.frame() }}
  <continued><text style="label">{{ vendor.name }}, continued</text></continued>
  {{ common.house_rules(broken) }}
  <row gap="xl" valign="middle">
    <art name="seal" of="{{ vendor.name }}" w="seal" color="accent" large="skip"/>
    <column gap="xs">
      <h1 align="center">{{ vendor.name }}</h1>
      <text font="body-italic" size="lead" align="center">{{ vendor.sign }}</text>
      {{ flourish() }}
    </column>
    {{ corner(vendor.district, vendor.speciality) }}
  </row>
  <row gap="l">
    {% if vendor.keeper %}
    <column style="panel" gap="xxs">
      <text style="label">Keeper</text>
      <text style="rules"><b>{{ vendor.keeper }}.</b> {{ vendor.manner }}</text>
    </column>
    {% endif %}
    {% if vendor.rumour %}
    <column style="panel" gap="xxs">
      <text style="label">Heard over the counter</text>
      <text style="rules"><i>{{ vendor.rumour }}</i></text>
    </column>
    {% endif %}
  </row>
  <table widths="* 150 36 46 60" grow="1">
    {{ stock_head() }}
    {% for ware in vendor.stock %}
    <tr grow="1">
      {{ ware_name(ware.name, ware.line) }}
      {{ ware_facts(gear_row(ware).kind) }}
      {{ in_stock(ware.count) }}
    </tr>
    {% endfor %}
  </table>
  {{ shop_terms() }}
  {{ common.footer(seed) }}
</page>
