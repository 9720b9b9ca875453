{# A slip for each person, to cut apart. All are as tall as the fullest day needs, and together they fill the page. #}
{% import "shared/common.xml" as common %}
{% import "shared/convention-parts.xml" as convention %}
{% import "shared/seating-parts.xml" as seating %}
{% set most = [slips | map(attribute="lines") | map("length") | max, 4] | min %}
{% set frame, room = 62, face.height - 64 %}
{% set down = [room // (frame + 38 * most), 1] | max | int %}
{% set height = (room / down) | int %}
{% set occasion = [event, date] | select | join(" · ") or "Your games" %}

{% component place(label, room, key) %}
<column style="slip-place" fill="{{ seating.color_of(key) }}">
  <text style="slip-table">{{ label }}</text>
  {% if room %}<text style="slip-table" font="narrow" size="small">{{ room }}</text>{% endif %}
</column>
{% endcomponent %}

{% component at_the_desk() %}
<column style="slip-place" stroke="muted" dash="xs">
  <text style="slip-table" size="subhead" color="muted" h="xxl" valign="middle">Front desk</text>
</column>
{% endcomponent %}

{% component when(slot, title, key, is_roomy) %}
{% if slot %}
<text style="strong solid" size="{{ 'subhead' if is_roomy else 'lead' }}" lines="1">{{ slot }}</text>
{% endif %}
{% if title %}
<text style="strong tight" size="{{ 'lead' if is_roomy else 'small' }}" color="{{ seating.color_of(key) }}">
  {{ title }}
</text>
{% endif %}
{% endcomponent %}

{% macro line(stop, side, is_last) %}
<row style="{{ 'ruled' if not is_last }}" gap="l" valign="middle" pad="xs 0" grow="1">
  <column style="slip-picture" w="{{ side }}">
    {% if stop.likeness %}
    {{ seating.likeness(stop.likeness, side) }}
    {% else %}
    {{ seating.pawn(seating.color_of(stop.key) if stop.label else "line", side) }}
    {% endif %}
  </column>
  <column>
    {{ when(stop.slot, stop.game, stop.key, side > 40) }}
    {% if stop.role %}
    <text style="aside solid" size="{{ 'lead' if side > 40 else 'small' }}" min="note" lines="1">
      {{ "as " if stop.likeness }}{{ stop.role }}
    </text>
    {% endif %}
  </column>
  {{ place(stop.label, stop.room, stop.key) if stop.label else at_the_desk() }}
</row>
{% endmacro %}

{% component walk_in(height, most, occasion, edges) %}
<column style="slip" h="{{ height }}" edges="{{ edges }}">
  {% call convention.band("accent") %}
  <text style="band-title slip-name">Welcome!</text><text style="band-line">{{ occasion }}</text>
  {% endcall %}
  <column grow="1" valign="middle">{{ common.write_in("Name") }}</column>
  {% for _ in range(most) %}
  <row gap="l" grow="1" valign="middle">
    {{ common.write_in("Game", width="2*") }}{{ common.write_in("Table") }}
  </row>
  {% endfor %}
</column>
{% endcomponent %}

<page gap="0">
  <grid cols="{{ 1 if large_print else 2 }}" gap="0">
    {% for name, lines in slips %}
    {% set side = [[(height - frame) // lines | length - 6, 24] | max, 56] | min %}
    <column style="slip" h="{{ 0 if large_print else height }}"
            edges="{{ 'trbl' if loop.index is odd or large_print else 'trb' }}">
      {% call convention.band("accent") %}
      <text style="band-title slip-name">{{ name or "Welcome!" }}</text>
      <text style="band-line">{{ occasion }}</text>
      {% endcall %}
      {{ common.write_in("Name") if not name }}
      {% for stop in lines %}{{ line(stop, side, loop.last) }}{% endfor %}
    </column>
    {% endfor %}
    {% for _ in range(-(slips | length) % (2 * down)) if not large_print %}
    {{ walk_in(height, most, occasion, "trb" if loop.revindex is odd else "trbl") }}
    {% endfor %}
  </grid>
  {{ common.footer(seed, false) }}
</page>
