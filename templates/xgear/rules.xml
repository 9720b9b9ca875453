{% extends "shared/handout.xml" %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "You are an outcast of St Jon. What you carry is what you can do." %}
{% set zoom = 1.25 %}

{% component section(topic) %}
<column style="section">
  {{ parts.heading(topics.titles[topic]) }}
  <row gap="m" valign="middle">
    {{ parts.spot(topics.spots[topic], "rules-spot") if topic != "aspects" }}
    <column gap="xs">{{ topics.body(topic) }}</column>
  </row>
</column>
{% endcomponent %}

{% block body %}
<row gap="xl" valign="middle">
  <column gap="s">{{ parts.heading(topics.titles["test"]) }}{{ topics.body("test", is_large=true) }}</column>
  {% if not face.is_tight %}<art name="scene" of="goose-and-wall" style="rules-scene"/>{% endif %}
</row>
<text style="panel rules">
  <b>For example.</b> A wall calls for Utility. “I lash my Good rope to a passing goose,” says Wat, who has one Pip.
  Wat needs <b>{{ example.target }}+</b>, a {{ example.chance | percent }} chance. Success also finds
  {{ rules.utility_sp }} sp in the gutter; a miss deals {{ rules.miss_damage("utility") }} damage.
</text>
<flow cols="{{ 1 if face.is_tight else 2 }}">
  {% for topic in ("aspects", "improvise", "dark", "healing", "points", "wear", "coins", "cards") %}
  {{ section(topic) }}
  {% endfor %}
</flow>
{% endblock %}
