{% extends "shared/back-cover.xml" %}
{% import "xgear/topics.xml" as topics %}
{% block body %}
{% for topic in (("test", "wear") if large_print else ("test", "aspects", "dark", "wear")) %}
<column style="section">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>
{% endfor %}
{% endblock %}
