{% extends "shared/card.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% block body %}
<column fill="tint" cut="m" grow="1" gap="xxs">
  <space grow="1"/>
  <art name="icon" of="{{ topics.icons[topic] }}" style="stretch" grow="5" color="accent"/>
  <space grow="1"/>
  <text style="card-title" size="heading" lines="1" fill="ink" color="paper" cut="m" pad="xs l" align="center">
    {{ title }}
  </text>
</column>
<column gap="s" pad="xxs 0 xs">{{ topics.body(topic) }}</column>
{% endblock %}
{% block foot %}{{ common.dagger_note() if topic in ("checks", "turn", "defence") }}{% endblock %}
