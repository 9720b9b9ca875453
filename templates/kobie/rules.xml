{% extends "shared/handout.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "For %d to %d players, a d%d and some pebbles."
                  | format(game.party_sizes | first, game.party_sizes | last, rules.die) %}
{% set zoom = 1.25 %}

{% component section(topic) %}
<column style="section">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>
{% endcomponent %}

{% block body %}
<text style="panel lead">
  You are a <b>kobie</b>: small, keen, and gifted entirely at random. You are the Champion of one thing and the
  Failure of another, Skilled at {{ rules.skilled }} more and Unskilled at {{ rules.unskilled }}. First agree on a
  world and the challenges you would enjoy there. Then pick a quest and get into trouble.
</text>
<row gap="xxl">{{ section("turn") }}{{ section("rating") }}</row>
<row gap="xxl">{{ section("rocks") }}{{ section("passing") }}</row>
<row gap="xxl">
  {{ section("story") }}
  <column style="outline" stroke="accent">
    <h2>For example</h2>
    <text>
      Bippet wants to ride a goose over the wall. She is Skilled at Flattery but the Failure of Balancing,
      so the table says <b>{{ example.agreed }}</b>.
    </text>
    <text>
      She spends two rocks. Mopo, who would love to see her land in the moat, spends one.
      She needs <b>{{ example.final.number }}+</b>: a {{ example.final.chance | percent }} chance.
    </text>
    <text>All three rocks go to those who spent none, poorest first.</text>
  </column>
</row>
{% endblock %}
