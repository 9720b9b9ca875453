{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Lay a status on an enemy’s card while it lasts." %}

{% component status(name) %}
<column style="token status-token">
  <art name="token" of="{{ name }}" h="spot" grow="1"/>
  <h2 align="center" size="subhead">{{ name }}</h2>
  <text style="fine solid" color="ink" align="center" h="heading">{{ statuses[name] }}</text>
</column>
{% endcomponent %}

{% component marker(picture, name) %}
<column style="token head-token">
  <art name="token" of="{{ picture }}" h="spot" grow="1"/>
  <h2 align="center" size="subhead">{{ name }}</h2>
</column>
{% endcomponent %}

{% block body %}
{% call common.tokens("The team", across=[[party | length + 1, 5] | max, 7] | min) %}
  {% for member in party %}
  {% set view = sheet(member) %}
  <column style="token head-token">
    {{ parts.head(view, "poster" if party | length > 5 else "seal") }}
    <h2 align="center" size="subhead" min="tiny" lines="1" color="{{ view.accent }}">{{ view.name }}</h2>
  </column>
  {% endfor %}
  {{ marker("cool", "Rule of Cool") }}
  {% for member in party %}
  {% set view = sheet(member) %}
  <column style="token head-token">
    <column grow="1" pad="xl">
      <layer><art name="plate" of="semblance solid" color="{{ view.accent }}" h="tiny" grow="1"/></layer>
      <art name="emblem" of="{{ view.emblem }}" h="thumb" grow="1" color="paper"/>
    </column>
    <h2 align="center" size="subhead" min="tiny" lines="1">{{ view.semblance.name }}</h2>
    <text style="fine solid" color="ink" align="center">Semblance in use</text>
  </column>
  {% endfor %}
  {{ marker("turn", "Your turn") }}
{% endcall %}
{% call common.tokens("Statuses", across=6) %}
  {% for name in statuses %}
  {% for _ in range(2 if loop.index > 6 else 3) %}{{ status(name) }}{% endfor %}
  {% endfor %}
{% endcall %}
{% endblock %}
