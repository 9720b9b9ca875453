{% extends "shared/card.xml" %}
{% set title, gap = skill.name, 3 %}
{% block body %}
{% for best in (true, false) %}
{% set color = "good" if best else "bad" %}
<column fill="{{ color }}-tint" radius="8" pad="3 6" gap="1" grow="3">
  {% once %}
  <space grow="1"/>
  <art name="icon" of="{{ 'crown' if best else 'puddle' }}" h="10" grow="2" color="{{ 'sun' if best else 'bad' }}"/>
  <text style="pill-label" color="{{ color }}" align="center">{{ "As its Champion" if best else "As its Failure" }}</text>
  {% endonce %}
  <text style="small" size="10.5" align="center" valign="middle" h="26" grow="1">{{ (skill.best or "Nobody does it better.") if best else (skill.worst or "Nobody does it worse.") }}</text>
</column>
{% if best %}<text style="card-title" size="22" min="11" align="center" valign="middle" h="30" grow="1">{{ skill.name }}</text>{% endif %}
{% endfor %}
{% endblock %}
