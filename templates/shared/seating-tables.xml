{# A poster of up to four tables, in type that is read from two metres. The fewer, the larger their names. #}
{% import "shared/common.xml" as common %}
{% import "shared/seating-parts.xml" as seating %}

{% component mark(logotype) %}
<column style="wall-mark" large="skip"><art name="{{ logotype }}" h="banner" color="ink"/></column>
{% endcomponent %}

{# The game's cover, with any logotype in its sky. #}
{% component picture(key, logotype) %}
<column grow="1" pad="l xxl" large="skip">
  <layer>
    {% if key %}
    <art name="{{ key }}-cover" of="rules" fit="cover" grow="1"/>
    {% else %}
    <image src="art/any-game.svg" fit="cover" grow="1"/>
    {% endif %}
  </layer>
  {% if logotype %}
  <art name="{{ logotype }}" h="{{ 'seal' if key == 'kobie' else 'spot' }}"
       color="{{ 'paper' if key == 'rwby' else 'ink' }}"/>
  {% endif %}
</column>
{% endcomponent %}

{% macro titles(table, color, has_mark=true) %}
<row fill="{{ color }}" pad="s m s lead" gap="m" valign="middle" h="spot">
  <column>
    <h2 style="solid" size="banner" min="title" lines="1" color="paper">{{ table.label }}</h2>
    {% if table.room %}
    <text style="wall-name" size="title" min="subhead" color="paper">{{ table.room }}</text>
    {% endif %}
  </column>
  {{ mark(table.logotype) if table.logotype and has_mark }}
</row>
<text style="tight" font="narrow" size="title" min="subhead" lines="1" fill="tint" pad="s lead">
  <b color="{{ color }}">{{ table.game }}</b>{% if table.gm %}, run by <b>{{ table.gm }}</b>{% endif %}
</text>
{% endmacro %}

{# Each row is about `height` tall. The free seats share the last. #}
{% macro names(seats, color, height, free) %}
{% set face_size = height - 4 %}
<column pad="xs l">
  {% for name, likeness in seats %}
  <row style="{{ 'ruled' if free or not loop.last }}" gap="l" valign="middle" h="{{ height }}">
    {{ seating.likeness(likeness, face_size) if likeness else seating.pawn(color, face_size) }}
    <text style="wall-name {{ 'blank' if not name }}" size="{{ 30 if height > 54 else 24 }}">{{ name }}</text>
  </row>
  {% endfor %}
  {{ free_seats(free, height) if free }}
</column>
{% endmacro %}

{% component free_seats(count, height) %}
<row gap="l" valign="middle" h="{{ height }}">
  <row w="fit" gap="0" large="skip">
    {% for _ in range([count, 3] | min) %}{{ seating.pawn(seating.free_color, [height - 4, 36] | min) }}{% endfor %}
  </row>
  <text style="aside" size="title" color="muted">{{ count | counted("free seat") }}</text>
</row>
{% endcomponent %}

{# A table has a picture beside its names if it has the page's width, and above them if it has the page. #}
{% macro panel(table, room, shape) %}
{% set color = seating.color_of(table.key) %}
{% set rows = [(tables if shape == "quarter" else [table]) | map(attribute="rows") | max, 4] | max %}
{% set height = [(room - (94 if table.room else 82)) / rows, 24] | max | int %}
{% if shape == "wide" %}
<row style="wall-panel" stroke="{{ color }}" gap="0" grow="1">
  <column style="wall-picture">{{ picture(table.key, table.logotype) }}</column>
  <column>{{ titles(table, color, false) }}{{ names(table.seats, color, height, table.free) }}</column>
</row>
{% elif shape == "whole" %}
<column style="wall-panel" stroke="{{ color }}" grow="1">
  {{ titles(table, color) }}
  {{ picture(table.key, "") }}
  <row gap="0" valign="top">
    {% for half in table.seats | slice(2) %}
    {{ names(half, color, 58 if rows < 9 else 36, table.free if loop.last else 0) }}
    {% endfor %}
  </row>
</column>
{% else %}
<column style="wall-panel" stroke="{{ color }}">
  {{ titles(table, color) }}{{ names(table.seats, color, height, table.free) }}
</column>
{% endif %}
{% endmacro %}

{# Blank places follow, up to `least`, for those who ask on the day. #}
{% macro wait_list(across, least) %}
{% set blanks = range(waiting[-1][0] + 1, waiting[0][0] + least) %}
<column stroke="accent" line="medium" dash="m" radius="l" pad="l xl" gap="s">
  <row gap="l" valign="middle" keep="next">
    <h2 style="solid" size="headline" w="fit">Wait list</h2>
    <text style="aside" size="subhead" color="muted" align="right">Ask at the front desk</text>
  </row>
  <grid cols="{{ 1 if large_print else across }}" gap="l">
    {% for place, name in waiting %}{{ waiter(place, name) }}{% endfor %}
    {% for place in blanks if not large_print %}{{ waiter(place, "") }}{% endfor %}
  </grid>
</column>
{% endmacro %}

{% macro waiter(place, name) %}
<row style="ruled" gap="l" valign="middle" h="thumb">
  <text style="number" size="title" color="accent" w="banner" lines="1">{{ place }}.</text>
  <text style="wall-name" size="headline">{{ name }}</text>
</row>
{% endmacro %}

{% set span = tables[0].label ~ " to " ~ tables[-1].label if tables | length > 2 else "" %}
{% set heading = seating.heading(slot or "Find your table", [event, date, span] | select | join(" · "), 42) %}
{% set count, queue_rows = tables | length, (waiting | length + 1) // 2 %}
{% set room = face.height - 176 - (52 + 36 * queue_rows if waiting and count < 3 else 0) %}

<page gap="l">
  {{ heading }}
  <continued>{{ heading }}</continued>
  {% block body %}
  {% if large_print %}
    {% for table in tables %}{{ panel(table, 0, "quarter") }}{% endfor %}
  {% elif count == 1 %}
    {{ panel(tables[0], room, "whole") }}
  {% elif count == 2 %}
    {% for table in tables %}{{ panel(table, room / 2 - 4, "wide") }}{% endfor %}
  {% else %}
    {% for pair in tables | batch(2) %}
    {% if pair[1:] or waiting %}
    <row gap="l" grow="1">
      {% for table in pair %}{{ panel(table, room / 2 - 4, "quarter") }}{% endfor %}
      {{ wait_list(1, 7) if not pair[1:] }}
    </row>
    {% else %}
    {{ panel(pair[0], room / 2 - 4, "wide") }}
    {% endif %}
    {% endfor %}
  {% endif %}
  {{ wait_list(2, 2 * queue_rows if tables else 32) if waiting and (count < 3 or large_print) }}
  {% endblock %}
  {{ common.footer(seed, false) }}
</page>
