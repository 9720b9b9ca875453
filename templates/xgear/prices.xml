{% extends "shared/handout.xml" %}
{% set title = "Prices" %}
{% set subtitle = "Start with " ~ rules.budget ~ " sp to spend.† Great gear is only ever found or earned." %}
{% set zoom = 1.1 %}

{% component price(sp) %}
<td style="number" size="subhead" color="{{ 'ink' if sp else 'muted' }}">{{ sp or "–" }}</td>
{% endcomponent %}

{% component ware(item, is_small) %}
<column align="center" gap="xs">
  {{ parts.item_art(item, "small-ware" if is_small else "big-ware") }}
  <space style="shelf"/>
  <text style="price-tag" w="spot"><b>{{ item.kind.price }}</b> sp</text>
  <text style="strong solid" size="small" min="note" align="center" pad="0 xs">{{ item.name }}</text>
  <text style="fine solid" align="center" pad="0 xs">{{ item.kind.words }}, {{ item.kind.size }}</text>
</column>
{% endcomponent %}

{% block body %}
<column style="section">
  {{ parts.spot_heading("shop-counter", "Items with one Aspect", "Nobody sells those with a dash.") }}
  <table widths="2* * * * * * *" zebra="tint">
    <head>
      <th>Aspect</th>
      {% for quality in ("Poor", "Good") %}
      {% for size in sizes %}<th align="center">{{ quality }}<br/>{{ size_words(size) }}</th>{% endfor %}
      {% endfor %}
    </head>
    {% for row in price_grid() %}
    <tr>
      <row gap="m" valign="middle" pad="xs s">
        {{ parts.icon(row.aspect, "heading", "accent") }}
        <text font="display" size="subhead">{{ labels[row.aspect] }}</text>
      </row>
      {% for sp in row.prices %}{{ price(sp) }}{% endfor %}
    </tr>
    {% endfor %}
  </table>
</column>

<column style="section">
  {{ parts.spot_heading("coin-purse", "Items with two", "If several rows fit, pay the cheapest.") }}
  <table widths="6* * *" zebra="tint">
    <head><th>Goods</th>{% for size in sizes[:2] %}<th align="center">{{ size_words(size) }}</th>{% endfor %}</head>
    {% for goods, by_size in pair_prices.items() %}
    <tr>
      <td style="strong">{{ goods }}</td>
      {% for size in sizes[:2] %}{{ price(by_size.get(size_words(size))) }}{% endfor %}
    </tr>
    {% endfor %}
  </table>
</column>
<text style="panel rules">{{ terms }} <b>A level costs {{ rules.level_cost }} sp.</b></text>
{% if large_print or not face.is_tight %}
<column style="section">
  {{ parts.heading("On the shelves") }}
  <grid cols="6" gap="0">{% for item in wares[:6] %}{{ ware(gear_row(item), large_print) }}{% endfor %}</grid>
</column>
{% else %}
<row grow="1">{% for item in wares[:4] %}{{ parts.item_art(gear_row(item), "stretch") }}{% endfor %}</row>
{% endif %}
{% endblock %}
