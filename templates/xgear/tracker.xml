{% extends "shared/handout.xml" %}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set title = "Party tracker" %}
{% set subtitle = "To pick someone by lot, roll a big enough die until it shows a seat’s number." %}

{% component label(words) %}<text style="label" w="fit" size="tiny">{{ words }}</text>{% endcomponent %}

{% component wounds(damage, style) %}
<ticks style="seat-damage {{ style }}" count="{{ damage.boxes }}" spare="{{ damage.spare }}"/>
{% endcomponent %}

{% component make_rolls(track) %}
<row gap="s" valign="middle" w="fit">
  {{ label("Make-Rolls") }}
  <ticks style="tracker-ticks" w="fit" gap="xs" shape="diamond" count="{{ track.boxes }}" spare="{{ track.spare }}"/>
</row>
{% endcomponent %}

{% component flag(name) %}
<row gap="s" valign="middle" w="fit">{{ label(name) }}<ticks style="tracker-ticks" w="fit"/></row>
{% endcomponent %}

{% component targets(aspects, style) %}
<grid style="{{ style }}" cols="6" gap="xxs">
  {% for row in aspects %}
  {{ parts.target_tile(row.aspect, row.roll, row.is_strong, "seat-die", "lead", "tiny") }}
  {% endfor %}
</grid>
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
    {{ counter("Lore points†", 12) }}
  </column>
  <column gap="s">
    {% for name in ("District", "Fated Aspect", "Lorekeeper", "Shared purse", "Bad Fate, Escalate") %}
    {{ common.write_in(name) }}
    {% endfor %}
  </column>
</row>
{{ parts.heading("The arsenal") }}
<row gap="l" grow="1">
  {% for name, width in (("Item", "3*"), ("Owner", "2*"), ("Condition", "*"), ("Carried or stored", "2*")) %}
  <column w="{{ width }}" grow="1">{{ label(name) }}<lines grow="1" cell="heading"/></column>
  {% endfor %}
</row>
{% endcomponent %}

{% block body %}
{% for seat in seated(seats, game.table_size) %}
{% set c = seat.character %}
{% set air = "l" if seats and seats | length < 5 and not face.is_tight else "xs" %}
<column stroke="line" line="thin" edges="b" pad="0 0 {{ air }}" gap="{{ air }}" keep="whole">
  <row gap="m" valign="middle">
    <text style="number solid" size="title" color="accent" w="fit">{{ loop.index }}</text>
    <column style="seat-face">
      <layer>
        <column style="face-ring" grow="1">
          {{ common.likeness(c.picture, c.portrait, name="head", style="backdrop") if c }}
        </column>
      </layer>
    </column>
    <column gap="xs">
      {% if c %}
      <h2 color="ink" lines="1">{{ seat.sheet.name }}</h2>
      <text style="small solid" size="note" color="muted">{{ seat.about }}</text>
      {% else %}
      {{ common.write_in("Name") }}
      {% endif %}
      <row gap="l">{{ flag("Dark off") }}{{ flag("Tried Luck") }}</row>
    </column>
    {{ parts.shaped("heart", seat.sheet.max_hp if c else none, "card-emblem", "lead") }}
    {{ targets(seat.sheet.aspects, "tracker-targets") if not face.is_tight }}
  </row>
  {% if face.is_tight %}
  {{ targets(seat.sheet.aspects, "") }}
  <row valign="bottom" pad="xxs 0">
    <text style="label" size="tiny">Damage</text>{{ make_rolls(seat.sheet.make_rolls) }}
  </row>
  {{ wounds(seat.damage, "") }}
  {% else %}
  <row gap="s" valign="middle">
    {{ label("Damage") }}{{ wounds(seat.damage, "spaced-ticks") }}{{ make_rolls(seat.sheet.make_rolls) }}
  </row>
  {% endif %}
</column>
{% endfor %}
{{ party_notes() }}
{% endblock %}
