{% extends "shared/card.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title, gap = topics.titles[topic], 4 %}
{% block body %}
<column fill="tint" radius="8" pad="3 4" grow="1">
  <art name="portrait" of="{{ title }}" h="22" grow="1"/>
  <text style="card-title" size="16" lines="1" align="center">{{ title }}</text>
</column>
<column gap="4" pad="0 1 2">{{ topics.body(topic) }}</column>
{% endblock %}
{% block foot %}{% if topic != "turn" %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}{% endblock %}
