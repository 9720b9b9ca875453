{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Real pebbles are better, if you can find some." %}

{% component marker(icon, name, use) %}
<column style="token" h="figure">
  <art name="icon" of="{{ icon }}" h="spot" color="accent"/>
  <h2 align="center">{{ name }}</h2>
  <text style="small" align="center">{{ use }}</text>
</column>
{% endcomponent %}

{% block body %}
{% call common.tokens("Special rocks: " ~ rules.starting_rocks ~ " each, and spares", across=6) %}
  {% for number in range(rock_tokens(players)) %}
  <column style="token rock-token"><art name="rock" of="{{ seed }}{{ number }}" h="seal"/></column>
  {% endfor %}
{% endcall %}
{% call common.tokens("Markers", across=3) %}
  {{ marker("die", "The rating", "Move me on the mat") }}
  {{ marker("speech", "Your scene", "Pass me on, so that all get a turn") }}
  {{ marker("crown", "Best excuse", "Award me at the end") }}
{% endcall %}
{% endblock %}
