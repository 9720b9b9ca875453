{% extends "shared/card.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% block body %}
<column style="patch" pad="xs s" grow="1">
  <art name="portrait" of="{{ title }}" h="xxl" grow="1"/>
  <text style="card-title" size="heading" lines="1" align="center">{{ title }}</text>
</column>
<column gap="s" pad="0 xxs xs">{{ topics.body(topic) }}</column>
{% endblock %}
{% block foot %}{{ common.dagger_note() if topic != "turn" }}{% endblock %}
