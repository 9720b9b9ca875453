{% extends "shared/screen.xml" %}
{% import "rwby/briefs.xml" as briefs %}

{% macro topic_column(topic, has_picture=false) %}
<column gap="s">
  {% if has_picture %}<art name="spot" of="{{ topic }}" cut="m" clip="true"/>{% endif %}
  {{ topics.heading(topic) }}
  {{ briefs.points(topic, "small") }}
  {% if has_picture %}
  <space grow="1"/>
  <row gap="xs" fill="tint" cut="s" pad="xs 0">
    {% for value, name in topics.figures[topic] %}{{ parts.figure(value, name, size="lead") }}{% endfor %}
  </row>
  {% endif %}
</column>
{% endmacro %}

{% block left %}
<column gap="s">
  {{ parts.heading("How hard is it?", "The total to meet or beat") }}
  <grid cols="{{ rungs | length }}" gap="xs">
    {% for rung in rungs %}
    <column fill="{{ 'accent' if loop.index > 5 else 'ink' if loop.index > 2 else 'muted' }}" cut="m" pad="s 0">
      <text style="number solid" size="headline" color="paper">{{ rung.threshold }}</text>
      <text style="small" color="paper" lines="1" min="tiny" align="center">{{ rung.name }}</text>
    </column>
    {% endfor %}
  </grid>
</column>
<column gap="s">
  {{ parts.heading("Which pair?") }}
  <grid cols="3" gap="0">
    {% for name in pairs | sort %}
    <column pad="0 {{ 0 if loop.index is divisibleby 3 else 'xl' }} 0 0">
      <row style="ruled" pad="xs 0">
        <text style="small strong">{{ name }}</text>
        <text style="small" w="fit">{{ pairs[name] | join(" + ") }}</text>
      </row>
    </column>
    {% endfor %}
  </grid>
</column>
<row gap="xl">{% for topic in ("checks", "semblance", "dust") %}{{ topic_column(topic) }}{% endfor %}</row>
{% endblock %}

{% block middle %}
<row gap="xl">{% for topic in ("turn", "attack", "defence") %}{{ topic_column(topic, true) }}{% endfor %}</row>
<row gap="xl" pad="xs 0 0">
  {% for name, color in (("Aura", "#2466b8"), ("Health", "accent"), ("Capacity", "#d9a21b")) %}
  <row gap="m" valign="top">
    <art name="plate" of="{{ name | lower }} solid" color="{{ color }}" w="headline"/>
    {{ briefs.pool(name, "small") }}
  </row>
  {% endfor %}
</row>
{% endblock %}

{% block right %}
<row gap="xl">
  <art name="spot" of="cool" cut="m" clip="true" fit="cover"/>
  <column w="2*" gap="s" valign="spread">
    {{ topic_column("cool") }}
    {{ parts.cool_track("banner", "title", "lead", "small") }}
  </column>
</row>
<column gap="m">
  {{ parts.heading("Statuses on enemies", "Each lasts 1 turn, unless it says otherwise") }}
  <grid cols="3" gap="m">
    {% for name in statuses %}
    <row gap="m" valign="middle">
      <art name="token" of="{{ name }}" w="spot"/>
      <column>
        <h2 size="subhead">{{ name }}</h2>
        <text style="small tight">{{ statuses[name] }}</text>
      </column>
    </row>
    {% endfor %}
  </grid>
</column>
{% endblock %}
