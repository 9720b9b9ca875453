{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Lay a status on an enemy’s card while it lasts." %}
{% block body %}
{% set listed = statuses | list %}
{% call(number) common.tokens("Statuses", 4 * listed | length, 6, 80) %}
{% set name = listed[number // 4] %}
{% once %}<art name="icon" of="{{ name | lower }}" h="28" color="accent"/><h2 align="center" size="13">{{ name }}</h2><text style="small" size="8" leading="1.05" align="center">{{ statuses[name] }}</text>{% endonce %}
{% endcall %}
{% call(number) common.tokens("Markers", 6, 6, 92) %}
{% set icon, name = (("cool", "Rule of Cool"), ("target", "Your turn"), ("semblance", "Semblance up"))[[number, 2] | min] %}
<art name="icon" of="{{ icon }}" h="44" color="ink"/><h2 align="center" size="12">{{ name }}</h2>
{% endcall %}
{% endblock %}
