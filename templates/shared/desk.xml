{% extends "shared/handout.xml" %}
{% import "shared/convention-parts.xml" as convention %}
{% set title = "Front desk" %}
{% set subtitle = [event, date] | select | join(" · ") %}
{% block body %}
{% if warnings %}
<h2>To decide or check</h2>
<table widths="xxl *">
  {% for warning in warnings %}<tr>{{ convention.tick() }}<td size="lead">{{ warning }}</td></tr>{% endfor %}
</table>
{% endif %}
{% for slot in tables | map(attribute="slot") | unique %}
<h2>{{ slot or "Tables" }}</h2>
<table widths="6* 17* 8* 3* 7*" zebra="tint">
  <head><th>Table</th><th>Game</th><th>GM</th><th>Players</th><th>Free for walk-ins</th></head>
  {% for table in tables if table.slot == slot %}
  <tr>
    <td style="strong">{{ table.label }}</td>
    <td>{{ table.title }}{% if table.story %}: <i>{{ table.story }}</i>{% endif %}</td>
    {% if table.needs_gm %}
    <td style="strong" fill="ink" color="paper">No GM</td>
    {% else %}
    <td>{{ table.gms | map(attribute="name") | listed }}</td>
    {% endif %}
    <td>{{ table.players | length }}</td>
    {% if table.free %}
    <td><b>{{ table.free | counted("seat") }}</b>{{ ", " ~ table.spares | counted("spare") if table.spares }}</td>
    {% else %}
    <td color="muted">Full</td>
    {% endif %}
  </tr>
  {% endfor %}
</table>
{% endfor %}
{% for slot in waiting | map(attribute="slot") | unique %}
<h2>Wait list{{ ", " ~ slot if slot }}</h2>
<table widths="spot 7* 12* 8*" zebra="tint">
  <head><th>No.</th><th>Name</th><th>Would play</th><th>Why</th></head>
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
{{ common.notes("Walk-ins") if (tables | length) + (warnings | length) + (waiting | length) < 12 and not large_print }}
{% endblock %}
