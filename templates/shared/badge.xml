{# Without a `seat` it is for someone who has none yet, and without a `name` for a walk-in. #}
{% import "shared/convention-parts.xml" as convention %}
{% import "shared/seating-parts.xml" as seating %}
{% set is_low = face.height < 160 %}
{% set side = 52 if is_low else 70 %}
{% set color = seating.color_of(seat.key) if seat else "accent" %}
{# The first word is the one that is read across a room. #}
{% set words = name.split(" ") %}
{% set calling = 1 if words[0] | length > 2 else 2 %}
{% set elsewhere = "Also at " ~ also | listed | truncate(44, true, "…") if also else "" %}
{% set aside = [note, elsewhere] | select | join(" · ") %}
{% set first_size = side - 20 - (10 if aside else 0) %}

{% component mark(logotype, height) %}
<art name="{{ logotype }}" w="poster" h="{{ height }}" color="ink"/>
{% endcomponent %}

<page pad="body" gap="xxs" valign="spread">
  {% call convention.band("accent") %}
  <text style="band-title" size="{{ 'subhead' if is_low else 'heading' }}">
    {{ event | truncate(48, true, "…") or "Hello!" }}
  </text>
  {% endcall %}
  <row gap="l" valign="middle">
    <column style="badge-picture" w="{{ side }}" h="{{ side }}" stroke="{{ color }}">
      {% if seat and seat.likeness %}
      {{ seating.likeness(seat.likeness, side) }}
      {% elif seat and seat.role %}
      <layer><image src="art/referee.svg" fit="cover" grow="1"/></layer>
      {% else %}
      <layer>{{ convention.any_game() }}</layer>
      {% endif %}
    </column>
    <column>
      {% if name %}
      <text style="badge-name" size="{{ first_size }}">{{ words[:calling] | join(" ") }}</text>
      {% if words[calling:] %}
      <text style="strong solid" size="heading" min="note" lines="1">{{ words[calling:] | join(" ") }}</text>
      {% endif %}
      {% else %}
      <text style="label">My name is</text>
      <text style="blank" h="{{ first_size }}"></text>
      {% endif %}
      {% if aside %}
      <text style="rules solid" size="lead" min="note" lines="1" color="muted">{{ aside }}</text>
      {% endif %}
    </column>
  </row>
  <row gap="l" valign="middle" h="headline">
    <text style="badge-line" fill="{{ color }}">
      {% if not seat %}{{ date | truncate(48, true, "…") or "Welcome" }}
      {% elif seat.likeness %}Playing {{ seat.role | truncate(36, true, "…") }}
      {% elif seat.logotype %}{{ seat.role }}
      {% else %}{{ seat.role ~ "," if seat.role else "Playing" }} {{ seat.game | truncate(44, true, "…") }}{% endif %}
    </text>
    {{ mark(seat.logotype, 24 if is_low else 32) if seat and seat.logotype }}
  </row>
</page>
