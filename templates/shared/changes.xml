{% extends "shared/handout.xml" %}
{% set title = "What changed" %}
{% set subtitle = [event, date] | select | join(" · ") %}
{% block body %}
<text style="lead">Take the pages that follow to their tables. A new sheet or tent replaces the one for the same character. Print <b>seating.pdf</b> anew for the wall and the front desk.</text>
<table widths="34 2* 6* {{ 84 if large_print else 56 }}">
  <head><th>Done</th><th>Table</th><th>What to do</th><th>Pages</th></head>
  {% for label, slot, to_do, first, last in changes %}
  <tr pad="3 0">
    <ticks pad="0 4"/>
    <td size="12"><b>{{ label }}</b>{% if slot %}<br/>{{ slot }}{% endif %}</td>
    <td size="12" leading="1.3">{% for verb, rest in to_do %}<b>{{ verb }}</b> {{ rest }}{% if not loop.last %}<br/>{% endif %}{% endfor %}</td>
    <td size="12">{% if last > first %}{{ first }}–{{ last }}{% elif last == first %}{{ first }}{% endif %}</td>
  </tr>
  {% endfor %}
</table>
{% if decks %}
<h2>Cards for the new tables</h2>
{{ common.listing(["File", "More copies to print"], decks, "* *", 12) }}
{% endif %}
{% if changes | length < 6 and not decks and not large_print %}
<h2>Notes</h2>
<lines grow="1" cell="22"/>
{% endif %}
{% endblock %}
