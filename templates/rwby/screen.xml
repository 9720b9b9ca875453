{% extends "shared/screen.xml" %}

{% block left %}
{{ parts.ladder() }}
<column style="section">
  {{ parts.heading("Which pair?") }}
  <grid cols="5" gap="xs">
    {% for name in pairs %}
    <text style="tile small" align="center" pad="xs xxs"><b>{{ name }}</b><br/>{{ pairs[name] | join("+") }}</text>
    {% endfor %}
  </grid>
</column>
<row gap="xl">
  {% for topic in ("checks", "semblance") %}
  <column style="section">{{ topics.heading(topic) }}{{ topics.body(topic, "small") }}</column>
  {% endfor %}
</row>
{% endblock %}

{% block middle %}
<row gap="xl" grow="1">
  {% for first, second in (("turn", "attack"), ("defence", "pools")) %}
  <column gap="s" valign="spread">
    <column style="section">{{ topics.heading(first) }}{{ topics.body(first) }}</column>
    <column style="section">{{ topics.heading(second) }}{{ topics.body(second) }}</column>
  </column>
  {% endfor %}
</row>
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
