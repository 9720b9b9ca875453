{% extends "shared/card.xml" %}
{% import "xgear/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% block body %}
<column fill="tint" stroke="ink" line="thin" edges="tb" pad="xs" grow="1">
  <space grow="1"/>
  <art name="icon" of="{{ topics.icons[topic] }}" h="lead" grow="5" color="accent"/>
  <space grow="1"/>
  <text style="card-title" lines="1">{{ title }}</text>
</column>
<column gap="s" pad="xxs 0">{{ topics.body(topic) }}</column>
{% endblock %}
{% block foot %}{{ common.dagger_note() if topic in ("test", "wear", "healing", "coins") }}{% endblock %}
