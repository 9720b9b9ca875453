{% extends "shared/handout.xml" %}
{% set title = "Seating by name" %}
{% set subtitle = [event, date, "For the front desk"] | select | join(" · ") %}
{% block body %}
{% if warnings %}
<h2>To check</h2>
<table widths="20 *">
  {% for warning in warnings %}
  <tr><ticks cell="9" pad="0 4"/><td size="11">{{ warning }}</td></tr>
  {% endfor %}
</table>
{% endif %}
<table widths="20 12* {{ '7*' if has_slots }} 6* 8* 9*" zebra="tint">
  <head><th>In</th><th>Name</th>{% if has_slots %}<th>Slot</th>{% endif %}<th>Table</th><th>Game</th><th>Playing</th></head>
  {% for name, slot, table, game_title, role in people %}
  <tr>
    {% once %}<ticks cell="9" pad="0 4"/>{% endonce %}<td style="strong" size="11">{{ name }}</td>
    {% once %}{% if has_slots %}<td size="11">{{ slot }}</td>{% endif %}<td style="strong" size="11">{{ table }}</td><td size="11">{{ game_title }}</td>{% endonce %}<td size="11">{{ role }}</td>
  </tr>
  {% endfor %}
</table>
{% endblock %}
