{% extends "shared/handout.xml" %}
{% set title = "Make your own outcast" %}
{% set subtitle = "Ten minutes, a pencil and a blank sheet." %}
{% set zoom = 1.2 %}

{% component purchase(token, name, gives, limit) %}
<column style="outline" gap="xs" align="center">
  <art name="token" of="{{ token }}" h="thumb" large="skip"/>
  <h2 size="subhead" align="center">{{ name }}</h2>
  <text style="small" align="center"><b>{{ gives }}</b><br/>{{ limit }}</text>
  <space grow="1"/>
  {{ common.write_in("Points") }}
</column>
{% endcomponent %}

{% block body %}
<row gap="l" valign="middle">
  <column style="section">
    {{ parts.spot_heading("city-map", "1. Who were you?") }}
    <text style="rules">
      St Jon has shunned you, and you live in Wine Sot. Write a <b>name</b>, the <b>trade</b> that you lost, and
      one <b>trouble</b> that followed you here. Draw the face that goes with it.
    </text>
  </column>
  {% for sitter in ("a cooper", "a scribe", "a rat-catcher") %}
  <art name="portrait" of="{{ sitter }}" w="poster" large="skip"/>
  {% endfor %}
</row>
<column style="section">
  {{ parts.spot_heading("bursting-pack", "2. Spend " ~ rules.points | counted("point"), "You can move most later") }}
  <row gap="m">
    {{ purchase("wound", "HP", rules.hp_per_point ~ " HP a point", "At least one point; a third is wise.") }}
    {{ purchase("silver-coin", "Slots", rules.slots_per_point | counted("slot") ~ " a point",
                "Gear and loot share them, so leave one free.") }}
    {{ purchase("make-roll", "Make-Rolls", "One sure success a point",
                "At most " ~ rules.most_make_rolls ~ " a session.") }}
    {{ purchase("pip", "Pips", "+" ~ rules.pip_bonus ~ " on one Aspect a point",
                "At most %d on an Aspect, and %d in all." | format(rules.most_pips_per_aspect, rules.most_pips)) }}
  </row>
</column>
{% if face.is_tight and not large_print %}
{{ parts.tailpiece("stop-harm") }}
<break/><text style="label">{{ title }}, continued</text>
{% endif %}
<column style="section">
  {{ parts.spot_heading("shop-counter", "3. Buy gear with " ~ rules.budget ~ " sp†", "A dash: not for sale") }}
  <text style="rules">
    Buy something Poor for every Aspect first, starting with Weaponry, Utility and Luck: without an item, a miss deals
    {{ times(rules.improvised_multiplier) }} damage. Then make one Good, if you can. <b>Name each item yourself,</b>
    since you must say how it helps. It all has to fit your slots. The price list also has items with two Aspects.
  </text>
  <table widths="2* * * * * * *" zebra="tint">
    <head>
      <th>Aspect</th>
      {% for quality in ("Poor", "Good") %}
      {% for size in sizes %}<th align="center">{{ quality }}<br/>{{ size_words(size) }}</th>{% endfor %}
      {% endfor %}
    </head>
    {% for row in price_grid() %}
    <tr>
      <row gap="s" pad="xxs s" valign="middle">
        {{ parts.icon(row.aspect, "lead", "accent") if not large_print }}
        <text style="strong">{{ labels[row.aspect] }}</text>
      </row>
      {% for price in row.prices %}<td style="snug" align="center">{{ price or "–" }}</td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
</column>
<row gap="xl">
  <column style="section">
    {{ parts.spot_heading("d20", "4. Find your six numbers") }}
    <text style="rules">
      For each Aspect, take your best item and your Pips, and copy the number to roll on to your sheet.
      With no item, use the Poor row.
    </text>
    <text style="rules">Write down the sp that you have left. Last, agree which one of you is the Lorekeeper.</text>
  </column>
  <table widths="*{{ ' *' * (rules.most_pips_per_aspect + 1) }}" zebra="tint">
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
      <td style="number" size="subhead">{{ rules.target(quality, pips) }}+</td>
      {% endfor %}
    </tr>
    {% endfor %}
  </table>
</row>
{{ parts.tailpiece("flair") if face.is_tight }}
{% endblock %}
