{% extends "shared/handout.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "For " ~ game.party_sizes[0] ~ " to " ~ game.party_sizes[-1] ~ " players, a d" ~ rules.die ~ " and some pebbles." %}
{% set zoom = 1.25 %}
{% block body %}
<text style="panel lead">You are a <b>kobie</b>: small, keen, and gifted entirely at random. You are the Champion of one thing and the Failure of another, Skilled at {{ rules.skilled }} more and Unskilled at {{ rules.unskilled }}. First agree on a world and the challenges you would enjoy there. Then pick a quest and get into trouble.</text>
{% for pair in (("turn", "rating"), ("rocks", "passing")) %}
<row gap="22">
  {% for topic in pair %}<column style="section" gap="5">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>{% endfor %}
</row>
{% endfor %}
<row gap="22">
  <column style="section" gap="5">{{ topics.heading("story") }}{{ topics.body("story") }}</column>
  {% set agreed = rules.ladder.hard - 1 %}
  {% set final = rules.rating(agreed, 2, 1) %}
  <column style="outline" stroke="accent">
    <h2>For example</h2>
    <text>Bippet wants to ride a goose over the wall. She is Skilled at Flattery but the Failure of Balancing, so the table says <b>{{ agreed }}</b>.</text>
    <text>She spends two rocks. Mopo, who would love to see her land in the moat, spends one. She needs <b>{{ final }}+</b>: a {{ rules.chance(final) | percent }} chance.</text>
    <text>All three rocks go to those who spent none, poorest first.</text>
  </column>
</row>
{% endblock %}
