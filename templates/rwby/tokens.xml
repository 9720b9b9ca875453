{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Lay a status on an enemy’s card while it lasts." %}

{% component status(name) %}
<column style="token status-token">
  <art name="icon" of="{{ name | lower }}" h="thumb" color="accent"/>
  <h2 align="center" size="subhead">{{ name }}</h2>
  <text style="small tight" size="note" align="center">{{ statuses[name] }}</text>
</column>
{% endcomponent %}

{% component marker(icon, name) %}
<column style="token marker-token">
  <art name="icon" of="{{ icon }}" h="spot" color="ink"/>
  <h2 align="center" size="subhead">{{ name }}</h2>
</column>
{% endcomponent %}

{% block body %}
{% call common.tokens("Statuses", across=6) %}
  {% for name in statuses %}{% for _ in range(4) %}{{ status(name) }}{% endfor %}{% endfor %}
{% endcall %}
{% call common.tokens("Markers", across=6) %}
  {{ marker("cool", "Rule of Cool") }}
  {{ marker("target", "Your turn") }}
  {% for _ in range(4) %}{{ marker("semblance", "Semblance up") }}{% endfor %}
{% endcall %}
{% endblock %}
