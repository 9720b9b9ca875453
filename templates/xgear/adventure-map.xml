{% extends "shared/handout.xml" %}
{% set title = adventure.mystery.title %}
{% set subtitle = "The players’ map of " ~ adventure.district ~ ". " ~ adventure.mystery.question %}
{% block body %}
<art name="map" of="{{ map_of(seed, adventure.district, adventure.spots, names=not large_print) }}" color="accent"/>
<grid cols="2" gap="xxs" large="only">
  {% for spot in adventure.spots %}
  <text style="rules"><b>{{ spot.number }}</b> {{ spot.name }}</text>
  {% endfor %}
</grid>
<table widths="heading 5* 3* 3* 3*">
  <head>
    <th pad="0"/>
    <th>The suspects: rule them out</th>
    {% for clue in adventure.whodunit.clues %}<th>{{ clue.trait }}</th>{% endfor %}
  </head>
  {% for suspect in adventure.whodunit.suspects %}
  <tr>
    <ticks cell="small"/>
    <td pad="xs s"><b>{{ suspect.name }},</b> {{ suspect.role }}</td>
    {% for look in suspect.looks %}<td pad="xs s">{{ look }}</td>{% endfor %}
  </tr>
  {% endfor %}
  <tr h="xxl" stroke="ink" fill="tint"><td/><td style="strong">What the clues say</td><td/><td/><td/></tr>
</table>
{% endblock %}
