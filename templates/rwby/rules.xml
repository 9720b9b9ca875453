{% extends "shared/handout.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "The grander the stunt, the better its chances. The QM has the last word." %}
{% set zoom = 1.25 %}
{% set spot = "rules-spot booklet-spot" if face.is_tight else "rules-spot" %}
{% set leap = example() %}

{% component section(topic, spot) %}
<column style="section">
  {{ topics.heading(topic) }}
  <row gap="m" valign="top">
    <column gap="xs">{{ topics.body(topic, "small") }}</column>
    <art name="spot" of="{{ topic }}" style="{{ spot }}" fit="cover"/>
  </row>
</column>
{% endcomponent %}

{% block body %}
{{ parts.ladder() }}
<flow cols="{{ 1 if face.is_tight else 2 }}">
  {{ section("checks", spot) }}
  {{ section("cool", spot) }}
  <text style="panel small">
    <b>For example.</b> A student with Jump +{{ leap.bonus }} leaps between airships: threshold {{ leap.threshold }}.
    On {{ check_dice }}+{{ leap.bonus }} she makes it {{ leap.chance | percent }} of the time. She does it backwards,
    firing, and the QM awards Cool. Next turn the same leap is {{ cool_levels[1].check }}+{{ leap.bonus }}:
    {{ leap.cool_chance | percent }}.
  </text>
  {% for topic in ("pools", "semblance", "turn", "attack", "defence", "dust") %}
  {{ section(topic, spot) }}
  {% endfor %}
</flow>
<column style="section">
  {{ parts.heading("Statuses", "Each lasts a turn unless it says otherwise") }}
  {{ parts.status_key(across=3 if face.is_tight else 5) }}
</column>
{% endblock %}
