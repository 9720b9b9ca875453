{% extends "shared/handout.xml" %}
{% set title = "Seating by name" %}
{% set subtitle = [event, date, "For the front desk"] | select | join(" · ") %}
{% block body %}
<table widths="20 6* 3* 3* 3* 4*" zebra="tint">
  <head><th>In</th><th>Name</th><th>Slot</th><th>Table</th><th>Game</th><th>Playing</th></head>
  {% for name, slot, table, game_title, role in people %}
  <tr>
    {% once %}<ticks cell="9" pad="0 4"/>{% endonce %}<td style="strong">{{ name }}</td>
    {% once %}<td>{{ slot }}</td><td style="strong">{{ table }}</td><td>{{ game_title }}</td>{% endonce %}<td>{{ role }}</td>
  </tr>
  {% endfor %}
</table>
{% endblock %}
