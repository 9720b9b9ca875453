{% extends "shared/handout.xml" %}
{% set title = "Seating by name" %}
{% set subtitle = [event, date, "For the front desk"] | select | join(" · ") %}

{% component tick() %}<ticks cell="small" pad="0 s"/>{% endcomponent %}

{% component place(slot, table, game_title, has_slots) %}
{% if has_slots %}<td>{{ slot }}</td>{% endif %}
{% if table %}<td style="strong">{{ table }}</td>{% else %}<td color="muted">None</td>{% endif %}
<td>{{ game_title }}</td>
{% endcomponent %}

{% block body %}
<table widths="xxl 10* {{ '9*' if has_slots }} 6* 8* 16*" zebra="tint">
  <head>
    <th>In</th><th>Name</th>{% if has_slots %}<th>Slot</th>{% endif %}<th>Table</th><th>Game</th><th>Playing</th>
  </head>
  {% for person in people %}
  <tr>
    {{ tick() }}
    {% if loop.changed(person.name) %}
    <td style="strong">{{ person.name }}</td>
    {% else %}
    <td color="muted">{{ person.name }}</td>
    {% endif %}
    {{ place(person.slot, person.table, person.game, has_slots) }}
    <td>{{ person.role }}</td>
  </tr>
  {% endfor %}
</table>
{% endblock %}
