{% extends "shared/back-cover.xml" %}
{% import "kobie/topics.xml" as topics %}
{% block body %}
{% for topic in ("turn", "rating", "rocks") %}
<column style="section">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>
{% endfor %}
{% endblock %}
