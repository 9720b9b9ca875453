{% extends "shared/card.xml" %}
{% set title = skill.name %}
{% set gap = "xs" %}

{% component emblem(label, color, icon, icon_color) %}
<space grow="1"/>
<art name="icon" of="{{ icon }}" h="body" grow="2" color="{{ icon_color }}"/>
<text style="pill-label" color="{{ color }}" align="center">{{ label }}</text>
{% endcomponent %}

{% component side(label, words, color, icon, icon_color) %}
<column style="patch" fill="{{ color }}-tint" pad="xs m" gap="xxs" grow="3">
  {{ emblem(label, color, icon, icon_color) }}
  <text style="small" size="lead" align="center" valign="middle" h="thumb" grow="1">{{ words }}</text>
</column>
{% endcomponent %}

{% block body %}
{{ side("As its Champion", skill.best or "Nobody does it better.", "good", "crown", "sun") }}
<text style="card-title" size="headline" min="lead" align="center" valign="middle" h="thumb" grow="1">
  {{ skill.name }}
</text>
{{ side("As its Failure", skill.worst or "Nobody does it worse.", "bad", "puddle", "bad") }}
{% endblock %}
