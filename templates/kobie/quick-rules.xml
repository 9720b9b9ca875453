{% extends "shared/back-cover.xml" %}
{% import "kobie/topics.xml" as topics %}
{% block body %}
{% for topic in (("turn", "rocks") if large_print else ("turn", "rating", "rocks")) %}
<row gap="l" keep="whole">
  <column style="section">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>
  <column style="margin-spot">
    <column style="margin-window">
      <layer><art name="stage" of="{{ topics.spots[topic] }}" style="window"/></layer>
    </column>
  </column>
</row>
{% endfor %}
{% endblock %}
