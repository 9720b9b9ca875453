{% extends "shared/handout.xml" %}
{% set title = "Prices" %}
{% set subtitle = "In sp. Start with " ~ rules.budget ~ " to spend.† Great gear is only ever found or earned." %}
{% set zoom = 1.25 %}
{% set has_twin_prices = rules.prices.good_light_or_luck_half == rules.prices.good_light_or_luck %}

{% block body %}
<column style="section">
  {{ parts.spot_heading("shop-counter", "Shop from this", "Items with one Aspect. A dash is not sold.") }}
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
      {% for price in row.prices %}
      <td style="number" size="subhead" color="{{ 'ink' if price else 'muted' }}">{{ price or "–" }}</td>
      {% endfor %}
    </tr>
    {% endfor %}
  </table>
</column>

<column style="section" keep="">
  {{ parts.spot_heading("coin-purse", "The full table", "A pair is one item. If several rows fit, pay the cheapest.") }}
  <row gap="xl">
    {% for half in price_lines | slice(2) %}
    <table widths="headline * spot" zebra="wash">
      <head><th align="right">Sp</th><th>Goods</th><th>Size</th></head>
      {% for line in half %}
      <tr>
        <td style="strong" align="right" pad="s">{{ line.sp }}</td>
        <td size="small">{{ line.goods }}{{ "*" if has_twin_prices and line.key == "good_light_or_luck_half" }}</td>
        <td size="small">{{ line.size }}</td>
      </tr>
      {% endfor %}
    </table>
    {% endfor %}
  </row>
  {% if has_twin_prices %}
  <text style="small" color="muted">* The author gives both sizes the same price, and we have kept it.</text>
  {% endif %}
</column>
<text style="panel rules">{{ terms }} <b>A level costs {{ rules.level_cost }} sp.</b></text>
{% endblock %}
