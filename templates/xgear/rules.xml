{% extends "shared/handout.xml" %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/topics.xml" as topics %}
{% set title = "How to play" %}
{% set subtitle = "You are an outcast of St Jon. What you carry is what you can do." %}
{% set zoom = 1.25 %}

{% set is_half_page = face.is_tight and not large_print %}

{% component section(topic) %}
<column gap="xs" keep="whole">
  <art name="scene" of="{{ topic }}" style="rules-spot"/>
  <h2 size="subhead" pad="xxs 0 0">{{ topics.titles[topic] }}</h2>
  {{ topics.body(topic, "prop-text") }}
</column>
{% endcomponent %}

{% block body %}
{{ parts.tailpiece("goose-and-wall") if is_half_page }}
<row gap="xl" valign="middle">
  <column gap="s">{{ parts.heading(topics.titles["test"]) }}{{ topics.body("test", is_large=true) }}</column>
  {% if not face.is_tight %}<art name="scene" of="goose-and-wall" style="rules-scene"/>{% endif %}
</row>
<text style="panel rules">
  <b>For example.</b> A wall calls for Utility. “I lash my Good rope to a passing goose,” says Wat, who has one Pip.
  Wat needs <b>{{ example.target }}+</b>, a {{ example.chance | percent }} chance. Success also finds
  {{ rules.utility_sp }} sp in the gutter; a miss deals {{ rules.miss_damage("utility") }} damage.
</text>
{% if is_half_page %}
<break/>
{{ parts.tailpiece("aspects") }}
<column style="section">
  {{ parts.heading(topics.titles["aspects"]) }}{{ topics.aspect_rows("rules", "heading") }}
</column>
{% for topic in ("dark", "improvise", "wear", "healing", "points", "cards", "coins") %}
{% if topic in ("improvise", "points") %}<break/>{% endif %}
{% call topics.beside(topic, topics.titles[topic], loop.index is even) %}{{ topics.body(topic) }}{% endcall %}
{% endfor %}
{% else %}
<grid cols="{{ 1 if large_print else 4 }}" gap="body" pad="0 0 s">
  {% for topic in ("aspects", "improvise", "points", "cards", "dark", "wear", "healing", "coins") %}
  {{ section(topic) }}
  {% endfor %}
</grid>
{% endif %}
{% endblock %}
