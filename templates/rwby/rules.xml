{% extends "shared/handout.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "The grander the stunt, the better its chances. The QM has the last word." %}
{% set zoom = 1.25 %}
{% set leap = example() %}

{# A booklet sets a small picture beside each topic. A full page has two large ones instead. #}
{% component section(topic, has_spot) %}
<column style="section" gap="xs">
  {{ topics.heading(topic) }}
  <row gap="m" valign="top">
    <column gap="xs">{{ topics.body(topic, "small") }}</column>
    {% if has_spot %}<art name="spot" of="{{ topic }}" style="rules-spot"/>{% endif %}
  </row>
</column>
{% endcomponent %}

{% block body %}
{{ parts.ladder() }}
<flow cols="{{ 1 if face.is_tight else 2 }}">
  {% if not face.is_tight %}<art name="spot" of="checks" style="rules-scene"/>{% endif %}
  {{ section("checks", face.is_tight) }}
  {{ section("cool", face.is_tight) }}
  <text style="panel small">
    <b>For example.</b> A student with Jump +{{ leap.bonus }} leaps between airships: threshold {{ leap.threshold }}.
    On {{ check_dice }}+{{ leap.bonus }} she makes it {{ leap.chance | percent }} of the time. She does it backwards,
    firing, and the QM awards Cool. Next turn the same leap is {{ cool_levels[1].check }}+{{ leap.bonus }}:
    {{ leap.cool_chance | percent }}.
  </text>
  {% for topic in ("pools", "semblance", "turn", "attack", "defence", "dust") %}
  {% if topic == "attack" and not face.is_tight %}
  <art name="spot" of="attack" style="rules-scene" h="{{ face.height * 0.21 }}"/>
  {% endif %}
  {{ section(topic, face.is_tight and topic != "attack") }}
  {% endfor %}
</flow>
<column style="section">
  {{ parts.heading("Statuses", "Each lasts a turn unless it says otherwise") }}
  {{ parts.status_key(across=3, icon="xxl") if face.is_tight else parts.status_key(across=5) }}
</column>
{% endblock %}
