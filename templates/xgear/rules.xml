{% extends "shared/handout.xml" %}
{% import "xgear/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "You are an outcast of St Jon, and what you carry is what you can do." %}
{% set zoom = 1.25 %}
{% block body %}
{% for pair in (("test", "aspects"), ("points", "improvise"), ("dark", "healing"), ("wear", "coins")) %}
<row gap="18">
  {% for topic in pair %}<column style="section" gap="3">{{ topics.heading(topic) }}{{ topics.body(topic, 10) }}</column>{% endfor %}
</row>
{% endfor %}
<row gap="18">
  <column style="section" gap="3">{{ topics.heading("cards") }}{{ topics.body("cards", 10) }}</column>
  {% set needed = rules.target("good", 1) %}
  <text style="panel rules" valign="middle"><b>For example.</b> A wall calls for Utility. “I lash my Good rope to a passing goose,” says Wat, who has one Pip. He needs <b>{{ needed }}+</b>, a {{ rules.chance(needed) | percent }} chance. Success also finds him {{ rules.utility_sp }} sp in the gutter; a miss deals {{ rules.miss_damage("utility") }} damage.</text>
</row>
{% endblock %}
