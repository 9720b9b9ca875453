{% extends "shared/card.xml" %}
{% import "xgear/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% block body %}
<column fill="tint" stroke="ink" line="0.6" edges="tb" pad="3 2" grow="1">
  <space grow="1"/>
  <art name="icon" of="{{ topics.icons[topic] }}" h="12" grow="5" color="accent"/>
  <space grow="1"/>
  <text style="card-title" lines="1">{{ title }}</text>
</column>
<column gap="4" pad="1 0">{{ topics.body(topic, 10) }}</column>
{% endblock %}
{% block foot %}{% if topic in ("test", "wear", "healing", "coins") %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}{% endblock %}
