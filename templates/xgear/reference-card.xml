{% extends "shared/card.xml" %}
{% import "xgear/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% block body %}
{{ topics.heading(topic) }}
<column gap="4" pad="2 0">{{ topics.body(topic, 11) }}</column>
{% if topic in ("dark", "wear", "coins", "cards", "points") %}<art name="icon" of="{{ topics.icons[topic] }}" h="4" grow="1" pad="2 46" color="line"/>{% endif %}
{% endblock %}
{% block foot %}{% if topic in ("test", "wear", "healing", "coins") %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}{% endblock %}
