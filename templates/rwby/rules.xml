{% extends "shared/handout.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "The grander the stunt, the better its chances. The QM has the last word." %}
{% set zoom = 1.25 %}
{% block body %}
{% macro section(topic) %}<column style="section" gap="3">{{ topics.heading(topic) }}{{ topics.body(topic, 10) }}</column>{% endmacro %}
{{ parts.ladder() }}
<flow cols="2" gap="9">
  {{ section("checks") }}{{ section("cool") }}
  {% set threshold = (rules.ladder | list)[2] %}
  <text style="panel rules"><b>For example.</b> A student with Jump +7 leaps between airships: threshold {{ threshold }}. On {{ check_dice }}+7 she makes it {{ rules.chance(7, threshold) | percent }} of the time. She does it backwards, firing, and the QM awards Cool. Next turn the same leap is {{ natural_dice + 1 }}d{{ rules.die }}+7: {{ rules.chance(7, threshold, 1) | percent }}.</text>
  {{ section("pools") }}{{ section("semblance") }}
  {% for topic in ("turn", "attack", "defence", "dust") %}{{ section(topic) }}{% endfor %}
  <column style="section" gap="3">{{ topics.heading("statuses") }}<text style="rules">{% for name, effect in statuses.items() %}<b>{{ name }}:</b> {{ effect }}. {% endfor %}Most last a turn.</text></column>
</flow>
{% endblock %}
