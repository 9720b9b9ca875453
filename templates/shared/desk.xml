{# The day at a glance, what to decide, and where a walk-in can sit. #}
{% import "shared/common.xml" as common %}
{% import "shared/convention-parts.xml" as convention %}
{% import "shared/seating-parts.xml" as seating %}
{% set is_short = (tables | length) + (warnings | length) + (waiting | length) < 12 %}
{% set has_gms = tables | selectattr("gms") | list or tables | selectattr("needs_gm") | list %}

{% macro total(number, one, many) %}
<row style="panel" gap="m" valign="middle" radius="l">
  <text style="number solid" size="headline" color="accent" w="fit">{{ number }}</text>
  <text style="strong solid" size="lead">{{ one if number == 1 else many }}</text>
</row>
{% endmacro %}

{# A ring for each seat, with a dot where it is taken. #}
{% component seats(taken, free, spares) %}
<column valign="middle" pad="xs s">
  <ticks count="{{ [taken + free, 1] | max }}" marked="{{ taken }}" shape="circle" cell="small" stroke="accent"/>
</column>
{% if free %}
<td><b>{{ free | counted("seat") }}</b>{{ ", " ~ spares | counted("character") ~ " ready" if spares }}</td>
{% else %}
<td color="muted">Full</td>
{% endif %}
{% endcomponent %}

<page zoom="{{ 1.15 if is_short else 1 }}">
  {{ seating.heading("Front desk", [event, date] | select | join(" · "), 30) }}
  <continued><h2>Front desk, continued</h2></continued>
  {% block body %}
  {% if totals %}
  <row gap="l">
    {{ total(totals.people, "person", "people") }}
    {{ total(totals.tables, "table", "tables") }}
    {{ total(totals.free, "free seat", "free seats") }}
    {{ total(totals.waiting, "waiting", "waiting") }}
  </row>
  {% endif %}
  {% if warnings %}
  <column fill="#fff4d6" radius="l" pad="l" gap="s">
    <h2 color="ink" pad="0 xs">To decide or check</h2>
    <table widths="xxl *">
      {% for warning in warnings %}
      <tr stroke="none">{{ convention.tick() }}<td size="lead">{{ warning }}</td></tr>
      {% endfor %}
    </table>
  </column>
  {% endif %}
  {% for slot in tables | map(attribute="slot") | unique %}
  <h2 pad="s 0 0">{{ slot or "Tables" }}</h2>
  <table widths="{{ seating.chip_width(tables | map(attribute='label')) }} 19* {{ '8*' if has_gms }} 76 128">
    {{ seating.table_head(["Table", "Game"] + (["GM"] if has_gms else []) + ["Players", "Free for walk-ins"]) }}
    {% for table in tables if table.slot == slot %}
    <tr>
      {{ seating.chip(table.label, table.game) }}
      <td><b>{{ table.title }}</b>{% if table.story %}: <i>{{ table.story }}</i>{% endif %}</td>
      {% if table.needs_gm %}
      <td style="strong" fill="ink" color="paper">No GM</td>
      {% elif has_gms %}
      <td>{{ table.gms | map(attribute="name") | listed }}</td>
      {% endif %}
      {{ seats(table.players | length, table.free, table.spares) }}
    </tr>
    {% endfor %}
  </table>
  {% endfor %}
  {% for slot in waiting | map(attribute="slot") | unique %}
  <h2 pad="s 0 0">Wait list{{ ", " ~ slot if slot }}</h2>
  <table widths="banner 7* 12* 8*">
    {{ seating.table_head(("No.", "Name", "Would play", "Why")) }}
    {% for waiter in waiting if waiter.slot == slot %}
    <tr>
      <td>{{ waiter.place }}</td>
      <td style="strong">{{ waiter.person.name }}</td>
      <td>{{ waiter.wants | join(", ") }}</td>
      <td>{{ waiter.reason | sentence }}</td>
    </tr>
    {% endfor %}
  </table>
  {% endfor %}
  {{ seating.walk_ins(("Name", "Would play", "Table")) if not large_print }}
  {% endblock %}
  {{ common.footer(seed, false) }}
</page>
