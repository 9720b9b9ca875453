{% extends "kobie/card.xml" %}
{% set title, color, strip = skill.name, "sky", "bad-tint" %}
{% set share = 0.46 if face.is_tight else 0.5 %}

{% component side(label, words, color, token) %}
<column pad="0 0 0 {{ 0 if face.is_tight else 'thumb' }}" h="{{ face.height * 0.155 }}" valign="middle">
  {% if not face.is_tight %}<layer valign="middle"><art name="token" of="{{ token }}" w="headline"/></layer>{% endif %}
  <text style="pill-label" size="body" min="tiny" color="{{ color }}">{{ label }}</text>
  <text style="card-text" size="small">{{ words }}</text>
</column>
{% endcomponent %}

{% block window %}<layer>{{ pictures.window("skill", illustration(skill), 0) }}</layer>{% endblock %}
{% block body %}{{ side("As its Champion", skill.best or "Nobody does it better.", "good", "champion") }}{% endblock %}
{% block foot %}{{ side("As its Failure", skill.worst or "Nobody does it worse.", "bad", "failure") }}{% endblock %}
