{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Real pebbles are better, if you can find some." %}
{% block body %}
{% call(number) common.tokens("Special rocks: " ~ rules.starting_rocks ~ " each, and spares", [(players * rules.starting_rocks + 11) // 6 * 6, 30] | max, 6, 92) %}<art name="rock" of="{{ seed }}{{ number }}" h="64"/>{% endcall %}
{% call(number) common.tokens("Markers", 3, 3, 120) %}
{% set icon, name, use = (("die", "The rating", "Move me on the mat"), ("speech", "Your scene", "Pass me on, so that all get a turn"), ("crown", "Best excuse", "Award me at the end"))[number] %}
<art name="icon" of="{{ icon }}" h="50" color="accent"/><h2 align="center">{{ name }}</h2><text style="small" align="center">{{ use }}</text>
{% endcall %}
{% endblock %}
