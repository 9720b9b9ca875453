{# The page after a kit's cover. A game fills `needs` and `steps`. #}
{% extends "shared/handout.xml" %}
{% import game.key ~ "/cover-parts.xml" as own %}
{% set title = "Start here" %}
{% set dagger = false %}
{% set subtitle = "A three-hour game for " ~ party | length | counted("player") ~ "." %}
{% set zoom = 1.25 %}
{% block body %}
<row gap="xxl" pad="l 0">
  <column style="section" w="4*">
    <h2>Hand out the paper</h2>
    <table widths="spot 5* 5*">
      <head><th>Pages</th><th>What</th><th>For whom</th></head>
      {% for part in contents %}
      <tr>
        <td style="strong" size="small">{{ common.page_span(part.first, part.last) }}</td>
        <td size="small">{{ part.title }}</td>
        <td size="small">{{ part.purpose }}</td>
      </tr>
      {% endfor %}
    </table>
  </column>
  <column style="section" w="2*">
    <h2>Cut out and bring</h2>
    <text style="rules">
      <b>Cards,</b> cut at the crosses:
      {% for deck in decks %}
      {{ deck.title | lower }} ({{ deck.cards }}){{ "." if loop.last else "," }}
      {% endfor %}
    </text>
    <text style="rules"><b>Tents and tokens,</b> cut on the dashes. Fold on the dots.</text>
    <text style="rules"><b>Bring</b> pencils, an eraser and {% block needs %}{% endblock %}.</text>
  </column>
</row>
<column gap="m">
  <h2>Run the game</h2>
  {% block steps %}{% endblock %}
</column>
{{ own.vignette("start") }}
{% endblock %}
