{% extends "shared/handout.xml" %}
{% set title = event or game.title %}
{% set subtitle = [date, slot] | select | join(" · ") %}
{% block body %}
<column style="panel" pad="26 20" gap="4">
  <text font="display" size="76" min="20" lines="1" leading="1.05" align="center" color="accent">{{ label }}</text>
  <text font="display" size="26" min="14" lines="1" align="center">{{ game.title }}</text>
  {% if slot %}<text font="body-bold" size="18" min="12" align="center">{{ slot }}</text>{% endif %}
</column>
{{ common.write_in(game.gm_title, gm) }}
<table widths="20 4* 3* 5*">
  <head><th>In</th><th>Player</th><th>Character</th><th>In brief</th></head>
  {% for player, pronouns, character, tagline, spare in seats %}
  <tr h="30">
    <ticks pad="0 2"/>
    <td size="12">{% if spare %}<span color="muted">Spare</span>{% else %}<b>{{ player }}</b>{% if pronouns %} ({{ pronouns }}){% endif %}{% endif %}</td>
    <td size="12">{{ character }}</td>
    <td size="9.5">{{ tagline }}</td>
  </tr>
  {% endfor %}
</table>
<text style="small" size="9.5"><b>{{ game.gm_title }}:</b> hand each player their sheet and name tent, and keep the summary and handouts. A latecomer takes a spare. Collect this game’s cards from the front desk.</text>
<h2>Notes</h2>
<lines grow="1" cell="22"/>
{% endblock %}
