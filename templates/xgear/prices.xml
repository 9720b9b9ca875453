{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set is_half_page = face.is_tight and not large_print %}
{% set pair = "column" if face.is_tight else "row" %}
{% set air = "xxs" if is_half_page else "s" %}

{% component price(sp) %}
<td style="number" size="subhead" color="{{ 'ink' if sp else 'line' }}">{{ sp or "–" }}</td>
{% endcomponent %}

{% component service(drawing, figure, words) %}
<row gap="m" valign="middle" grow="1">
  {{ parts.spot(drawing, "service-spot") }}
  <column>
    <text style="strong solid" size="subhead" color="accent">{{ figure }}</text>
    <text style="small">{{ words }}</text>
  </column>
</row>
{% endcomponent %}

{% component caption(item, is_brief) %}
<column align="center" gap="xs" pad="0 xs">
  <text style="price-tag"><b>{{ item.kind.price }}</b> sp</text>
  <text style="solid" font="display" size="lead" min="note" lines="1" align="center">{{ item.name }}</text>
  {% if not is_brief %}
  <text style="small" size="note" color="muted" align="center">
    {% for mark in item.kind.marks %}{{ mark.quality | title }} {{ brief_labels[mark.aspect] }}{{
      " + " if not loop.last }}{% endfor %}<br/>{{ item.kind.size }}
  </text>
  {% endif %}
</column>
{% endcomponent %}

<page gap="{{ 's' if is_half_page else 'xl' }}">
  {{ parts.frame() }}
  <continued><text style="label">Prices, continued</text></continued>
  <row gap="l" valign="bottom" stroke="ink" line="thick" edges="b">
    <art name="portrait" of="{{ keeper }}" style="{{ 'culprit-face' if face.is_tight else 'keeper' }}"/>
    <column gap="xs" pad="0 0 {{ 's' if is_half_page else 'xl' }}">
      {% call parts.ribbon() %}<h1 style="solid" align="center">Prices</h1>{% endcall %}
      <text font="body-italic" size="{{ 'small' if is_half_page else 'subhead' }}" align="center" color="accent">
        Start with {{ rules.budget }} sp to spend.†<br/>Great gear is only ever found or earned.
      </text>
    </column>
    <logo h="spot"/>
    {% if not face.is_tight %}<column pad="0 0 s" w="fit">{{ parts.spot("shop-counter", "keeper") }}</column>{% endif %}
  </row>

  {% block body %}
  <column style="section" gap="0">
    {{ parts.bar("Items with one Aspect", "In sp. A dash is not for sale") }}
    <table widths="{{ '3*' if is_half_page else '2*' }} * * * * * *" zebra="tint">
      <head>
        <th>Aspect</th>
        {% for quality in ("Poor", "Good") %}
        {% for size in sizes %}
        <th align="center" color="{{ 'accent' if quality == 'Good' else 'muted' }}" pad="{{ air }} 0 xs">
          {{ quality }}<br/>{{ size_words(size) }}
        </th>
        {% endfor %}
        {% endfor %}
      </head>
      {% for row in price_grid() %}
      <tr>
        <row gap="m" valign="middle" pad="{{ air }} s">
          {{ parts.icon(row.aspect, "heading", "accent") }}
          <text font="display" size="subhead">{{ labels[row.aspect] }}</text>
        </row>
        {% for sp in row.prices %}{{ price(sp) }}{% endfor %}
      </tr>
      {% endfor %}
    </table>
  </column>

  <{{ pair }} gap="{{ 's' if is_half_page else 'xl' }}">
    <column style="section" gap="0" w="5*">
      {{ parts.bar("Items with two", "Pay the cheapest row that fits") }}
      <table widths="4* * *" zebra="tint">
        <head><th>Goods</th>{% for size in sizes[:2] %}<th align="center">{{ size_words(size) }}</th>{% endfor %}</head>
        {% for goods, by_size in pair_prices.items() %}
        <tr>
          <td style="strong" pad="{{ air }} s">{{ goods }}</td>
          {% for size in sizes[:2] %}{{ price(by_size.get(size_words(size))) }}{% endfor %}
        </tr>
        {% endfor %}
      </table>
    </column>
    {% if is_half_page %}
    <text style="small">{{ terms }} <b>A level costs {{ rules.level_cost }} sp.</b></text>
    {% else %}
    <column style="section" gap="xs" w="3*" keep="whole">
      {{ parts.bar("Over the counter", "", "accent") }}
      {{ service("worn-out-item", rules.repair_cost ~ " sp", "mends a worn Good item.†") }}
      {{ service("coin-purse", rules.resale_percent ~ "%", "of its price, rounded down, for gear that you sell.†") }}
      {{ service("lorekeepers-book", rules.level_cost ~ " sp", "buys a level.") }}
    </column>
    {% endif %}
  </{{ pair }}>

  {% set shown = wares[:3 if is_half_page else 5] %}
  <column grow="1" gap="s" keep="whole" large="skip">
    <column grow="1" fill="tint">
      <art name="shape" of="awning"/>
      <space grow="1"/>
      <row gap="s" pad="0 s">
        {% for item in shown %}
        <column align="center">{{ parts.item_art(gear_row(item), "big-ware" if is_half_page else "shelved") }}</column>
        {% endfor %}
      </row>
      <space style="shelf" h="m"/>
    </column>
    <row gap="s" pad="0 s m">{% for item in shown %}{{ caption(gear_row(item), is_half_page) }}{% endfor %}</row>
  </column>
  {% if large_print %}
  {{ parts.bar("On the stall") }}
  <grid cols="2" gap="xl">{% for item in shown %}{{ caption(gear_row(item), false) }}{% endfor %}</grid>
  {% endif %}
  {% endblock %}
  {{ common.footer(seed, true, face.is_tight) }}
</page>
