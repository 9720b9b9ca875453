{% extends "shared/card.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% set zoom = 1.1 %}
{% block body %}
{{ topics.heading(topic) }}
<column gap="5" pad="2 0">{{ topics.body(topic, 11) }}</column>
{% if topic in ("turn", "semblance", "dust") %}<art name="icon" of="{{ topics.icons[topic] }}" h="4" grow="1" pad="2 50" color="line"/>{% endif %}
{% endblock %}
{% block foot %}{% if topic in ("checks", "turn", "defence") %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}{% endblock %}
