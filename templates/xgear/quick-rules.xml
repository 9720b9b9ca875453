{% extends "shared/back-cover.xml" %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/topics.xml" as topics %}
{% block body %}
<column style="section">{{ parts.heading(topics.titles["test"]) }}{{ topics.body("test", is_large=true) }}</column>
{% if not large_print %}
<column style="section">
  {{ parts.heading(topics.titles["aspects"]) }}{{ topics.aspect_rows("rules", "heading") }}
</column>
{% endif %}
{% for topic in (("wear",) if large_print else ("dark", "wear")) %}
<column style="section">
  {{ parts.heading(topics.titles[topic]) }}
  <row gap="l" valign="middle">
    <art name="scene" of="{{ topic }}" style="topic-thumb"/>
    <column gap="xs">{{ topics.body(topic, "small") }}</column>
  </row>
</column>
{% endfor %}
{% endblock %}
