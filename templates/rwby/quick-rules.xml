{% extends "shared/back-cover.xml" %}
{% import "rwby/topics.xml" as topics %}
{% import "rwby/parts.xml" as parts %}
{% block body %}
{{ parts.ladder() }}
{% for topic in (("checks",) if large_print else ("checks", "turn", "attack", "defence")) %}
<column style="section">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>
{% endfor %}
<space h="xxs"/>
{% endblock %}
