{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set subtitle = "Lay a status on an enemy’s card while it lasts." %}
{% block body %}
{% set listed = statuses | list %}
{% call(number) common.tokens("Statuses", 3 * listed | length, 6, 82) %}
{% set name = listed[number // 3] %}
<h2 align="center" color="accent" size="16">{{ name }}</h2><text style="small" align="center">{{ statuses[name] }}</text>
{% endcall %}
{% call(number) common.tokens("Markers", 6, 3, 96) %}
{% set icon, name = (("cool", "Rule of Cool"), ("target", "Your turn"), ("semblance", "Semblance up"))[[number, 2] | min] %}
<art name="icon" of="{{ icon }}" h="50" color="accent"/><h2 align="center">{{ name }}</h2>
{% endcall %}
{% endblock %}
