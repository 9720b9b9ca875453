{% extends "shared/screen.xml" %}

{% block left %}
{{ parts.ladder() }}
{{ parts.heading("Which pair?") }}
<grid cols="5" gap="xs">
  {% for name in pairs %}
  <text style="tile small" align="center" pad="s xxs"><b>{{ name }}</b><br/>{{ pairs[name] | join("+") }}</text>
  {% endfor %}
</grid>
<row gap="xl">
  {% for topic in ("checks", "semblance") %}
  <column style="section">{{ topics.heading(topic) }}{{ topics.body(topic, "small") }}</column>
  {% endfor %}
</row>
{% endblock %}

{% block middle %}
{% for pair in (("turn", "attack"), ("defence", "pools")) %}
<row gap="xl">
  {% for topic in pair %}
  <column style="section">{{ topics.heading(topic) }}{{ topics.body(topic) }}</column>
  {% endfor %}
</row>
{% endfor %}
{% endblock %}

{% block right %}
<row gap="xl">
  {% for topic in ("cool", "dust") %}
  <column style="section">{{ topics.heading(topic) }}{{ topics.body(topic, "small") }}</column>
  {% endfor %}
</row>
{{ parts.cool_track("spot", "headline", "lead", "small") }}
<column style="section">
  {{ parts.heading("Statuses on enemies", "Most last a turn") }}
  {{ parts.status_key(across=3) }}
</column>
{% endblock %}
