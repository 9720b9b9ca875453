{% extends "shared/card.xml" %}
{% set title = skill.name %}
{% block body %}
{% for best in (true, false) %}
{% set color = "good" if best else "bad" %}
<column fill="{{ color }}-tint" radius="8" pad="5 7" gap="1" grow="1" valign="middle">
  {% once %}
  <art name="icon" of="{{ 'crown' if best else 'puddle' }}" h="20" color="{{ 'sun' if best else 'bad' }}"/>
  <text style="pill-label" color="{{ color }}" align="center">{{ "As its Champion" if best else "As its Failure" }}</text>
  {% endonce %}
  <text style="small" size="10.5" align="center">{{ (skill.best or "Nobody does it better.") if best else (skill.worst or "Nobody does it worse.") }}</text>
</column>
{% if best %}<text style="card-title" size="22" min="12" align="center" valign="middle" h="50">{{ skill.name }}</text>{% endif %}
{% endfor %}
{% endblock %}
