{% extends "shared/card.xml" %}
{% import "kobie/pictures.xml" as pictures %}
{% set title = skill.name %}
{% set gap = "xs" %}

{% component side(label, words, color) %}
<column style="patch" fill="{{ color }}-tint" pad="xs m" valign="middle" grow="1">
  <text style="pill-label" color="{{ color }}" align="center">{{ label }}</text>
  <text style="small" align="center">{{ words }}</text>
</column>
{% endcomponent %}

{% block body %}
<column radius="l" clip="true" grow="8">{{ pictures.window("skill", illustration(skill), "xxl") }}</column>
<text style="card-title" min="lead" align="center">{{ skill.name }}</text>
{{ side("As its Champion", skill.best or "Nobody does it better.", "good") }}
{{ side("As its Failure", skill.worst or "Nobody does it worse.", "bad") }}
{% endblock %}
