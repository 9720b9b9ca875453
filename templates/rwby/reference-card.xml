{% extends "shared/card.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% block body %}
<column fill="tint" cut="7" grow="1" gap="1">
  <space grow="1"/>
  <art name="icon" of="{{ topics.icons[topic] }}" h="14" grow="5" color="accent"/>
  <space grow="1"/>
  <text style="card-title" size="15" lines="1" fill="ink" color="paper" cut="7" pad="3 8" align="center">{{ title }}</text>
</column>
<column gap="4" pad="1 0 2">{{ topics.body(topic, 10.5) }}</column>
{% endblock %}
{% block foot %}{% if topic in ("checks", "turn", "defence") %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}{% endblock %}
