{% extends "kobie/card.xml" %}
{% set title, color, strip = skill.name, "sky", "bad-tint" %}
{% set share = 0.46 if face.is_tight else 0.5 %}

{% component side(label, words, color, icon, icon_color) %}
<column pad="0 0 0 {{ 0 if face.is_tight else 'thumb' }}" h="{{ face.height * 0.155 }}" valign="middle">
  {% if not face.is_tight %}
  <layer valign="middle"><art name="icon" of="{{ icon }}" w="xxl" color="{{ icon_color }}"/></layer>
  {% endif %}
  <text style="pill-label" size="body" min="tiny" color="{{ color }}">{{ label }}</text>
  <text style="card-text" size="small">{{ words }}</text>
</column>
{% endcomponent %}

{% block window %}<layer>{{ pictures.window("skill", illustration(skill), 0) }}</layer>{% endblock %}
{% block body %}
{{ side("As its Champion", skill.best or "Nobody does it better.", "good", "crown", "sun") }}
{% endblock %}
{% block foot %}
{{ side("As its Failure", skill.worst or "Nobody does it worse.", "bad", "puddle", "bad") }}
{% endblock %}
