{% extends "shared/handout.xml" %}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set title = "Party tracker" %}
{% set subtitle = "To pick someone by lot, roll a big enough die until it shows a seat’s number." %}

{% component label(words) %}<text style="label" w="fit" size="tiny">{{ words }}</text>{% endcomponent %}

{% component state(damage, make_rolls) %}
<row gap="l" valign="middle">
  <row gap="s" valign="middle">
    {{ label("Damage") }}
    <ticks style="tracker-ticks" shape="circle" stroke="accent" group="{{ rules.hp_per_point }}"
           count="{{ damage.boxes }}" spare="{{ damage.spare }}"/>
  </row>
  <row gap="s" valign="middle" w="fit">
    {{ label("Make-Rolls") }}
    <ticks style="tracker-ticks" w="fit" shape="diamond" count="{{ make_rolls.boxes }}" spare="{{ make_rolls.spare }}"/>
  </row>
  {% for name in ("Dark off", "Tried Luck") %}
  <row gap="s" valign="middle" w="fit">{{ label(name) }}<ticks style="tracker-ticks" w="fit"/></row>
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
{% set c = seat.character %}
<column stroke="ink" line="thin" edges="b" pad="0 0 m" gap="s" keep="whole">
  <row gap="l" valign="middle">
    <column style="tracker-face">
      <layer>
        <column style="face-ring" grow="1">
          {{ common.likeness(c.picture, c.portrait, name="head", style="backdrop") if c }}
        </column>
      </layer>
      <text style="badge" radius="l">{{ loop.index }}</text>
    </column>
    <column>
      {% if c %}
      <h2 color="ink" size="title" lines="1">{{ seat.sheet.name }}</h2>
      <text style="small" color="muted">{{ seat.about }}</text>
      {% else %}
      {{ common.write_in("Name") }}
      {% endif %}
    </column>
    <grid style="tracker-targets" cols="6">
      {% for row in seat.sheet.aspects %}
      {{ parts.target_tile(row.aspect, row.roll, row.is_strong, "tracker-die", "subhead", "note") }}
      {% endfor %}
    </grid>
  </row>
  {{ state(seat.damage, seat.sheet.make_rolls) }}
</column>
{% endfor %}
{{ party_notes() }}
{% endblock %}
