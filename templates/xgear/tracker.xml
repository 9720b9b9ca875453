{% extends "shared/handout.xml" %}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set title = "Party tracker" %}
{% set subtitle = "To pick someone by lot, roll a big enough die until it shows a seat’s number." %}

{% component label(words) %}<text style="label" w="fit" size="tiny">{{ words }}</text>{% endcomponent %}

{% component wounds(damage, style="") %}
<ticks style="seat-damage {{ style }}" count="{{ damage.boxes }}" spare="{{ damage.spare }}"/>
{% endcomponent %}

{% component make_rolls(track) %}
<row gap="s" valign="middle" w="fit">
  {{ label("Make-Rolls") }}
  <ticks style="tracker-ticks" w="fit" shape="diamond" count="{{ track.boxes }}" spare="{{ track.spare }}"/>
</row>
{% endcomponent %}

{% component flag(name) %}
<row gap="s" valign="middle" w="fit">{{ label(name) }}<ticks style="tracker-ticks" w="fit"/></row>
{% endcomponent %}

{% component targets(aspects, style) %}
<grid style="{{ style }}" cols="6" gap="xxs">
  {% for row in aspects %}
  <column align="center">
    {{ parts.die(row.roll, row.is_strong, "seat-die", "lead") }}
    <row gap="xxs" align="center" valign="middle">
      {{ parts.icon(row.aspect, "tiny", "accent") }}
      <text style="strong solid" size="tiny" w="fit">{{ brief_labels[row.aspect] }}</text>
    </row>
  </column>
  {% endfor %}
</grid>
{% endcomponent %}

{# The seat's number, over a face or a frame to draw one in. #}
{% macro likeness(c, number="", style="") %}
<column style="seat-face {{ style }}">
  {% if c %}
  <layer>{{ common.likeness(c.picture, c.portrait, name="bust", style="backdrop") }}</layer>
  {% else %}
  <layer pad="xs"><art name="shape" of="sitter" style="stretch"/></layer>
  {% endif %}
  {% if number %}<text style="badge" fill="accent">{{ number }}</text>{% endif %}
</column>
{% endmacro %}

{% component counter(icon, name, count) %}
<row gap="s" valign="middle">
  <art name="icon" of="{{ icon }}" w="subhead" color="accent" large="skip"/>
  <text style="small strong" w="{{ 'fit' if large_print else 'seal' }}">{{ name }}</text>
  <ticks style="counter-ticks" count="{{ count }}"/>
</row>
{% endcomponent %}

{% component party_notes(is_tight) %}
<column style="section">
  {{ parts.bar("The party") }}
  <{{ "column" if is_tight else "row" }} gap="l">
    <column style="tracker-counters">
      {{ counter("bell", "Cards turned", 16) }}
      {{ counter("spark", "Fate, cards left", longest_fate) }}
      {{ counter("hourglass", "Setback, left", rules.setback_die) }}
      {{ counter("shield", "DefMod", rules.most_defmod) }}
      {{ counter("book", "Lore points†", 12) }}
    </column>
    <grid cols="{{ 2 if is_tight and not large_print else 1 }}" gap="{{ 'm' if is_tight else 'xs' }}">
      {% for name in ("District", "Fated Aspect", "Lorekeeper", "Shared purse", "Bad Fate, Escalate") %}
      {{ common.write_in(name) }}
      {% endfor %}
    </grid>
  </{{ "column" if is_tight else "row" }}>
</column>
<column gap="s" grow="1" keep="whole">
  {{ parts.bar("The arsenal") }}
  <row gap="l" grow="1">
    {{ parts.spot("bursting-pack", "arsenal-spot") if not is_tight }}
    {% for name, width in (("Item", "3*"), ("Owner", "2*"), ("Condition", "2*"), ("Carried or stored", "2*")) %}
    <column w="{{ width }}" grow="1">{{ label(name) }}<lines grow="1" cell="heading" count="3"/></column>
    {% endfor %}
  </row>
</column>
{% endcomponent %}

{% block body %}
{% for seat in seated(seats, game.table_size) %}
{% set c = seat.character %}
{% set air = "body" if seats and seats | length < 5 and not face.is_tight else "s" %}
<row style="seat">
  {{ likeness(c, loop.index) if not face.is_tight }}
  <column pad="{{ 'm' if face.is_tight else air }} m" gap="{{ air }}">
    <row gap="s" valign="middle">
      {% if face.is_tight %}
      <text style="badge" fill="accent">{{ loop.index }}</text>{{ likeness(c, style="seat-head") if c }}
      {% endif %}
      <column gap="xs">
        {% if c %}
        <h2 color="ink" lines="1">{{ seat.sheet.name }}</h2>
        <text style="small solid" size="note" color="muted">{{ seat.about }}</text>
        {% else %}
        {{ common.write_in("Name") }}
        {% endif %}
        <row gap="l">{{ flag("Dark off") }}{{ flag("Tried Luck") }}</row>
      </column>
      <column align="center" w="banner">
        {{ parts.shaped("heart", seat.sheet.max_hp if c else none, "seat-die", "lead") }}
        <text style="strong solid" size="tiny" align="center">HP</text>
      </column>
      {{ targets(seat.sheet.aspects, "tracker-targets") if not face.is_tight }}
    </row>
    {% if face.is_tight %}
    {{ targets(seat.sheet.aspects, "") }}
    <row valign="bottom" pad="xs 0 0">
      <text style="label" size="tiny">Damage</text>{{ make_rolls(seat.sheet.make_rolls) }}
    </row>
    {{ wounds(seat.damage, "close-ticks") }}
    {% else %}
    <row gap="s" valign="middle">
      {{ label("Damage") }}{{ wounds(seat.damage) }}{{ make_rolls(seat.sheet.make_rolls) }}
    </row>
    {% endif %}
  </column>
</row>
{% endfor %}
{{ party_notes(face.is_tight) }}
{% endblock %}
