{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% import "xgear/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% set band = "ink" %}
{% set share = 0.2 if face.is_tight else 0.4 %}
{% block window %}{{ window.in_niche("spot", topics.spots[topic], face) }}{% endblock %}
{% block body %}{{ topics.body(topic, "card-rules") }}{% endblock %}
{% block foot %}{{ common.dagger_note() if topic in ("test", "wear", "healing", "coins") }}{% endblock %}
