{% extends "shared/handout.xml" %}
{% set title = "Make your own outcast" %}
{% set subtitle = "Ten minutes, a pencil and a blank sheet." %}
{% set zoom = 1.1 %}
{% set is_half_page = face.is_tight and not large_print %}
{% set pair = "column" if face.is_tight else "row" %}
{% set samples = {
  "dark_magic": "imp-in-a-teapot", "light_magic": "pilgrims-lantern", "luck": "carthorses-shoe",
  "restoration": "potion", "utility": "block-and-tackle", "weaponry": "frying-pan",
} %}

{# Each has the shape that it has on the sheet. #}
{% component purchase(shape, gives, limit) %}
<row style="ruled" gap="m" valign="middle" pad="0 0 xs" keep="whole">
  <art name="shape" of="{{ shape }}" style="case-head" large="skip"/>
  <column>
    <text style="rules" size="lead"><b color="accent">{{ gives }}</b> a point</text>
    <text style="small">{{ limit }}</text>
  </column>
  <column w="fit" align="center" gap="xxs">
    <column style="pencil" w="thumb" h="xxl" field="Points"/>
    <text style="fine solid" w="fit">points</text>
  </column>
</row>
{% endcomponent %}

{% block body %}
{% if is_half_page %}<art name="spot" of="outcast" style="stretch"/>{% endif %}
<row gap="xl" pad="s 0 l" grow="{{ 0 if face.is_tight else 1 }}">
  {% if not face.is_tight %}
  <column style="outcast"><layer><art name="spot" of="outcast" style="stretch"/></layer></column>
  {% endif %}
  <column gap="s" valign="spread">
    <column style="section">
      {{ parts.bar("1. Who were you?") }}
      <text style="rules">
        St Jon has shunned you, and you live in Wine Sot. Write a <b>name</b>, the <b>trade</b> that you lost, and
        one <b>trouble</b> that followed you here. Draw the face that goes with it.
      </text>
    </column>
    {{ parts.bar("2. Spend " ~ rules.points | counted("point"), "You can move most later") }}
    {{ purchase("heart", rules.hp_per_point ~ " HP", "At least one point; a third is wise.") }}
    {{ purchase("satchel", rules.slots_per_point | counted("slot"), "Leave one free for loot.") }}
    {{ purchase("burst", "1 Make-Roll", "A sure success. At most " ~ rules.most_make_rolls ~ " a session.") }}
    {{ purchase("pip", "1 Pip", "+%d on one Aspect. At most %d on an Aspect, and %d in all."
                | format(rules.pip_bonus, rules.most_pips_per_aspect, rules.most_pips)) }}
  </column>
</row>
{% if is_half_page %}<break/>{% endif %}

<column style="section">
  {{ parts.bar("3. Buy gear with " ~ rules.budget ~ " sp†", "A dash: not for sale") }}
  <text style="{{ 'rules' if face.is_tight else 'small' }}">
    Buy something Poor for every Aspect first, starting with Weaponry, Utility and Luck: without an item, a miss deals
    {{ times(rules.improvised_multiplier) }} damage. Then make one Good, if you can. <b>Name each item yourself,</b>
    since you must say how it helps. It all has to fit your slots. The price list also has items with two Aspects.
  </text>
  <grid cols="{{ 2 if large_print else 3 if is_half_page else 6 }}" gap="m">
    {% for row in price_grid() %}
    <column keep="whole">
      {{ parts.picture("item", samples[row.aspect], "sample") }}
      <text style="name-band" size="lead" fill="accent">{{ labels[row.aspect] }}</text>
      <table widths="* * *" zebra="tint">
        <head><th style="price-cell">Slots</th><th style="price-cell">Poor</th><th style="price-cell">Good</th></head>
        {% for size in sizes %}
        <tr>
          <td style="price-cell" color="muted">{{ size_words(size).split() | first }}</td>
          {% for price in row.prices[loop.index0::sizes | length] %}
          <td style="price-cell strong">{{ price or "–" }}</td>
          {% endfor %}
        </tr>
        {% endfor %}
      </table>
    </column>
    {% endfor %}
  </grid>
</column>

<{{ pair }} gap="{{ 's' if face.is_tight else 'xl' }}" pad="m 0 0" keep="whole">
  <column gap="s">
    {{ parts.bar("4. Find your six numbers") }}
    <text style="rules">
      For each Aspect, take your best item and your Pips, and copy the number to roll on to your sheet.
      With no item, use the Poor row.
    </text>
    <text style="rules">Write down the sp that you have left. Last, agree which one of you is the Lorekeeper.</text>
  </column>
  <table widths="*{{ ' *' * (rules.most_pips_per_aspect + 1) }}">
    <head>
      <th>Item</th>
      {% for pips in range(rules.most_pips_per_aspect + 1) %}
      <th align="center">{{ pips | counted("Pip") }}</th>
      {% endfor %}
    </head>
    {% for quality in qualities %}
    <tr>
      <td style="strong">{{ quality | title }}</td>
      {% for pips in range(rules.most_pips_per_aspect + 1) %}
      <row align="center" pad="xxs">
        {{ parts.die(rules.target(quality, pips) ~ "+", quality != "poor", "row-die", "body") }}
      </row>
      {% endfor %}
    </tr>
    {% endfor %}
  </table>
</{{ pair }}>
{% endblock %}
