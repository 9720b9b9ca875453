{% extends "shared/handout.xml" %}
{% set title = adventure.mystery.title %}
{% set subtitle = "The players’ map of " ~ adventure.district ~ ". " ~ adventure.mystery.question %}
{% block body %}
<art name="map" of="{{ adventure.spots | length }} {{ seed }}" h="380" grow="1" color="accent"/>
<grid cols="4" gap="1">
  {% for spot in adventure.spots %}<text style="small" size="9.5" lines="1"><b>{{ spot.number }}</b> {{ spot.name }}</text>{% endfor %}
</grid>
<table widths="16 5* 3* 3* 3*">
  <head><th pad="0"/><th>The suspects: rule them out</th>{% for clue in adventure.whodunit.clues %}<th>{{ clue.trait }}</th>{% endfor %}</head>
  {% for suspect in adventure.whodunit.suspects %}
  <tr><ticks cell="9"/><td size="9.5" pad="2 4"><b>{{ suspect.name }},</b> {{ suspect.role }}</td>{% for look in suspect.looks %}<td size="9.5" pad="2 4">{{ look }}</td>{% endfor %}</tr>
  {% endfor %}
  <tr h="22" stroke="ink" fill="tint"><td/><td style="strong" size="9.5">What the clues say</td><td/><td/><td/></tr>
</table>
{% endblock %}
