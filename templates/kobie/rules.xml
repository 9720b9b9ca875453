{% extends "shared/handout.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "For %d to %d players, a d%d and some pebbles."
                  | format(game.party_sizes | first, game.party_sizes | last, rules.die) %}
{% set zoom = 1.1 %}

{# Use with call: the body is the rule's words. #}
{% component panel(name, picture) %}
<column gap="s" keep="whole">
  <column radius="xl" clip="true" large="skip">
    <art name="stage" of="{{ picture }}" style="rule-picture"/>
  </column>
  <h2 lines="1">{{ name }}</h2>
  {{ caller() }}
</column>
{% endcomponent %}

{% block body %}
<text style="panel lead">
  You are a <b>kobie</b>: small, keen, and gifted entirely at random. You are the Champion of one thing and the
  Failure of another, Skilled at {{ rules.skilled }} more and Unskilled at {{ rules.unskilled }}. First agree on a
  world and the challenges you would enjoy there. Then pick a quest and get into trouble.
</text>
{% if face.is_tight %}<art name="parade" of="rules" large="skip"/>{% endif %}
<grid cols="{{ 1 if large_print else 2 if face.is_tight else 3 }}" gap="xl" grow="1">
  {% for topic, name in topics.titles.items() %}
  {% call panel(name, topics.spots[topic]) %}{{ topics.body(topic) }}{% endcall %}
  {% endfor %}
  {% call panel("For example", "failing") %}
  <text>
    Bippet wants to ride a goose over the wall. She is Skilled at Flattery but the Failure of Balancing,
    so the table says <b>{{ example.agreed }}</b>.
  </text>
  <text>
    She spends two rocks. Mopo, who would love to see her land in the moat, spends one.
    She needs <b>{{ example.final.number }}+</b>: a {{ example.final.chance | percent }} chance.
    All three rocks go to those who spent none, poorest first.
  </text>
  {% endcall %}
</grid>
{% endblock %}
