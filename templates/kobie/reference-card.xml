{% extends "shared/card.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% block body %}
{{ topics.heading(topic) }}
<column gap="4" grow="1" valign="spread" pad="0 0 6">{{ topics.body(topic) }}</column>
{% endblock %}
{% block foot %}{% if topic != "turn" %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}{% endblock %}
