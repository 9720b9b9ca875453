{% extends "shared/handout.xml" %}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set title = "Party tracker" %}
{% set subtitle = "To pick someone by lot, roll a big enough die until it shows a seat’s number." %}

{% component target(aspect, roll) %}
<column style="tile" pad="xs s">
  <row valign="middle" h="heading">{{ parts.icon(aspect) }}<text style="number" size="subhead">{{ roll }}</text></row>
  <text style="fine" align="center">{{ short_labels[aspect] }}</text>
</column>
{% endcomponent %}

{% component label(words) %}<text style="label" w="fit" size="tiny">{{ words }}</text>{% endcomponent %}

{% component state(damage, make_rolls) %}
<row gap="l" valign="middle">
  <row gap="s" valign="middle">
    {{ label("Damage") }}
    <ticks style="tracker-ticks" group="{{ rules.hp_per_point }}"
           count="{{ damage.boxes }}" spare="{{ damage.spare }}"/>
  </row>
  <row gap="s" valign="middle" w="fit">
    {{ label("Make-Rolls") }}
    <ticks style="tracker-ticks" w="fit" shape="diamond" count="{{ make_rolls.boxes }}" spare="{{ make_rolls.spare }}"/>
  </row>
  {% for name in ("Dark off", "Tried Luck") %}
  <row gap="s" valign="middle" w="fit">{{ label(name) }}<ticks style="tracker-ticks" w="fit" shape="circle"/></row>
  {% endfor %}
</row>
{% endcomponent %}

{% component counter(name, count) %}
<row gap="m" valign="middle">
  <text style="small strong" w="seal">{{ name }}</text>
  <ticks cell="xl" gap="xxs" count="{{ count }}" start="1"/>
</row>
{% endcomponent %}

{% component party_notes() %}
{{ parts.heading("The party") }}
<row gap="xl">
  <column style="tracker-counters">
    {{ counter("Cards turned", 16) }}
    {{ counter("Fate, cards left", longest_fate) }}
    {{ counter("Setback, left", rules.setback_die) }}
    {{ counter("DefMod", rules.most_defmod) }}
    {{ counter("Lore points†", 8) }}
  </column>
  <column gap="s">
    {% for name in ("District", "Fated Aspect", "Lorekeeper", "Shared purse", "Bad Fate, Escalate") %}
    {{ common.write_in(name) }}
    {% endfor %}
  </column>
</row>
{{ parts.heading("The arsenal", "Item, owner, condition, and whether it is carried or stored") }}
<lines grow="1"/>
{% endcomponent %}

{% block body %}
{% for seat in seated(seats, game.table_size) %}
<column stroke="ink" line="thin" edges="b" pad="xs 0 l" gap="m" keep="whole">
  <row gap="m" valign="middle">
    <text style="badge">{{ loop.index }}</text>
    <column>
      {% if seats %}
      <h2 color="ink" lines="1">{{ seat.sheet.name }}</h2>
      <text style="small" color="muted">{{ seat.about }}</text>
      {% else %}
      {{ common.write_in("Name") }}
      {% endif %}
    </column>
    <grid style="tracker-targets" cols="6">
      {% for row in seat.sheet.aspects %}{{ target(row.aspect, row.roll) }}{% endfor %}
    </grid>
  </row>
  {{ state(seat.damage, seat.sheet.make_rolls) }}
</column>
{% endfor %}
{{ party_notes() }}
{% endblock %}
