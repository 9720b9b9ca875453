{% extends "shared/handout.xml" %}
{% set title = "Prices" %}
{% set subtitle = "In sp. Start with " ~ rules.budget ~ " to spend.† Great gear is only ever found or earned." %}
{% set zoom = 1.25 %}
{% block body %}
<column style="section">
  {{ parts.heading("Shop from this", "Items with one Aspect. A dash is not sold.") }}
  <table widths="130 * * * * * *" zebra="tint">
    <head><th>Aspect</th>{% for quality in qualities[:2] %}{% for size in sizes %}<th align="center">{{ quality | title }}<br/>{{ size_words(size) }}</th>{% endfor %}{% endfor %}</head>
    {% for aspect, prices in price_grid() %}
    <tr><row gap="6" valign="middle" pad="3 4">{{ parts.icon(aspect, 15) }}<text font="display" size="13">{{ labels[aspect] }}</text></row>
      {% for price in prices %}<td style="number" size="12" color="{{ 'ink' if price else 'muted' }}">{{ price or "–" }}</td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
</column>
<column style="section" keep="">
  {{ parts.heading("The full table", "With pairs: one item, two Aspects. If several rows fit, pay the cheapest.") }}
  <row gap="16">
    {% for half in price_lines | slice(2) %}
    <table widths="24 * 42">
      <head><th align="right">Sp</th><th>Goods</th><th>Size</th></head>
      {% for line in half %}<tr><td style="strong" align="right" pad="3.5 4">{{ line.sp }}</td><td size="9.5">{{ line.goods }}{{ "*" if line.key == "good_light_or_luck_half" and line.sp == rules.prices.good_light_or_luck }}</td><td size="9.5">{{ line.size }}</td></tr>{% endfor %}
    </table>
    {% endfor %}
  </row>
  {% if rules.prices.good_light_or_luck_half == rules.prices.good_light_or_luck %}<text style="small" color="muted">* The author gives both sizes the same price, and we have kept it.</text>{% endif %}
</column>
<text style="panel rules">{{ terms }} <b>A level costs {{ rules.level_cost }} sp.</b></text>
{% endblock %}
