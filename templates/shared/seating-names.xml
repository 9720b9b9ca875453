{% extends "shared/handout.xml" %}
{% set title = "Seating by name" %}
{% set subtitle = [event, date, "For the front desk"] | select | join(" · ") %}

{% component tick() %}<ticks cell="small" pad="0 s"/>{% endcomponent %}

{% component place(slot, table, game_title) %}
{% if has_slots %}<td size="lead">{{ slot }}</td>{% endif %}
<td style="strong" size="lead">{{ table }}</td>
<td size="lead">{{ game_title }}</td>
{% endcomponent %}

{% block body %}
{% if warnings %}
<h2>To check</h2>
<table widths="xxl *">
  {% for warning in warnings %}<tr>{{ tick() }}<td size="lead">{{ warning }}</td></tr>{% endfor %}
</table>
{% endif %}
<table widths="xxl 11* {{ '8*' if has_slots }} 9* 7* 8*" zebra="tint">
  <head>
    <th>In</th><th>Name</th>{% if has_slots %}<th>Slot</th>{% endif %}<th>Table</th><th>Game</th><th>Playing</th>
  </head>
  {% for person in people %}
  <tr>
    {{ tick() }}
    <td style="strong" size="lead">{{ person.name }}</td>
    {{ place(person.slot, person.table, person.game) }}
    <td size="lead">{{ person.role }}</td>
  </tr>
  {% endfor %}
</table>
{% endblock %}
