{% extends "shared/handout.xml" %}
{% set title = "What changed" %}
{% set subtitle = [event, date] | select | join(" · ") %}
{% block body %}
<text style="lead">
  Take the pages that follow to their tables. A new sheet or tent replaces the one for the same character.
  Print <b>seating.pdf</b> anew for the wall and the front desk.
</text>
<table widths="34 2* 6* {{ 84 if large_print else 56 }}">
  <head><th>Done</th><th>Table</th><th>What to do</th><th>Pages</th></head>
  {% for change in changes %}
  <tr pad="xs 0">
    <ticks pad="0 s"/>
    <td size="lead"><b>{{ change.label }}</b>{% if change.slot %}<br/>{{ change.slot }}{% endif %}</td>
    <td style="lead" font="narrow">
      {% for task in change.tasks %}
      {% if not loop.first %}<br/>{% endif %}<b>{{ task.verb }}</b> {{ task.rest }}
      {%- endfor %}
    </td>
    <td size="lead">{{ common.page_span(change.first, change.last) }}</td>
  </tr>
  {% endfor %}
</table>
{% if decks %}
<h2>Shared sets for the new tables</h2>
{{ common.listing(("File", "More copies to print"), decks, "* *", "lead") }}
{% endif %}
{{ common.notes() if changes | length < 6 and not decks and not large_print }}
{% endblock %}
