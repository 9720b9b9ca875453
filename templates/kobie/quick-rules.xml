{% extends "shared/back-cover.xml" %}
{% import "kobie/topics.xml" as topics %}
{% block body %}
{% for topic in (("turn", "rocks") if large_print else ("turn", "rating", "rocks")) %}
<row gap="l" valign="middle" keep="whole">
  <column style="section">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>
  <art name="spot" of="{{ topics.spots[topic] }}" style="margin-spot"/>
</row>
{% endfor %}
{% endblock %}
