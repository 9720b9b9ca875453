{% extends "shared/card.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% set zoom = 1.15 %}
{% block body %}
{{ topics.heading(topic) }}
<column gap="6" pad="0 0 2">{{ topics.body(topic) }}</column>
{% endblock %}
{% block foot %}{% if topic != "turn" %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}{% endblock %}
