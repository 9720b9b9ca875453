{% extends "shared/handout.xml" %}
{% import "xgear/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "You are an outcast of St Jon. What you carry is what you can do." %}
{% set zoom = 1.25 %}
{% block body %}
{% macro section(topic) %}<column style="section" gap="3">{{ topics.heading(topic) }}{{ topics.body(topic, 10) }}</column>{% endmacro %}
<flow cols="2" gap="9">
  {{ section("test") }}
  {% set needed = rules.target("good", 1) %}
  <text style="panel rules"><b>For example.</b> A wall calls for Utility. “I lash my Good rope to a passing goose,” says Wat, who has one Pip. He needs <b>{{ needed }}+</b>, a {{ rules.chance(needed) | percent }} chance. Success also finds him {{ rules.utility_sp }} sp in the gutter; a miss deals {{ rules.miss_damage("utility") }} damage.</text>
  {{ section("aspects") }}
  {% for topic in ("improvise", "dark", "healing", "points", "wear", "coins", "cards") %}{{ section(topic) }}{% endfor %}
</flow>
{% endblock %}
