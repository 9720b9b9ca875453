{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
<page zoom="{{ 1.15 if vendor.stock | length < 15 else 1 }}">
  {% once %}{{ parts.frame() }}{% endonce %}
  <continued><text style="label">{{ vendor.name }}, continued</text></continued>
  {{ common.house_rules(broken) }}
  <row gap="12" valign="middle">
    <art name="seal" of="{{ vendor.name }}" w="68" color="accent" large="skip"/>
    <column gap="2">
      <h1 align="center" size="36">{{ vendor.name }}</h1>
      <text font="body-italic" size="11" align="center">{{ vendor.sign }}</text>
      {% once %}<art name="flourish" h="11" color="accent"/>{% endonce %}
    </column>
    {% set district, speciality = vendor.district, vendor.speciality %}
    {% once %}
    <column w="82" gap="3" align="center">
      <text style="stamp">{{ district }}</text>
      {% if speciality %}{{ parts.icon(speciality, 26) }}<text style="fine" color="ink" align="center">Best for {{ labels[speciality] }}</text>{% endif %}
    </column>
    {% endonce %}
  </row>
  <row gap="8">
    {% if vendor.keeper %}<column style="panel" gap="1"><text style="label">Keeper</text><text style="rules" size="10.5"><b>{{ vendor.keeper }}.</b> {{ vendor.manner }}</text></column>{% endif %}
    {% if vendor.rumour %}<column style="panel" gap="1"><text style="label">Heard over the counter</text><text style="rules" size="10.5"><i>{{ vendor.rumour }}</i></text></column>{% endif %}
  </row>
  <table widths="* 150 36 46 60" grow="1">
    {% once %}<head><th>Item</th><th>Aspects, and roll</th><th align="center">Slots</th><th align="right">Price</th><th pad="2 0 2 10">In stock</th></head>{% endonce %}
    {% for ware in vendor.stock %}
    {% set item, count = gear_row(ware), ware.count %}
    <tr grow="1">
      {% once %}
      <column valign="middle" pad="1.5 4"><text style="strong" size="11" leading="1.1">{{ item.name }}</text><text style="small" font="narrow-italic" leading="1.1">{{ item.line }}</text></column>
      {% endonce %}
      {% set aspects, slots, price = item.aspects, item.slots, item.price %}
      {% once %}
      {{ parts.profile(aspects, true) }}<td align="center" size="11">{{ parts.slots(slots) }}</td>
      <td align="right" size="11.5">{% if price %}<b>{{ price }}</b> sp{% else %}ask{% endif %}</td>
      {% endonce %}
      {% once %}<ticks cell="10" count="{{ count }}" pad="0 0 0 10"/>{% endonce %}
    </tr>
    {% endfor %}
  </table>
  {% once %}
  <row gap="8" valign="middle"><art name="icon" of="balls" w="20" color="accent"/><text style="rules" size="10">{{ terms }} No Great gear, and no haggling.</text></row>
  {{ common.footer(seed) }}
  {% endonce %}
</page>
