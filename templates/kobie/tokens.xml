{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Real pebbles are better, if you can find some." %}

{% component marker(token, color, name, use) %}
<column style="token" pad="l">
  <column style="marker" fill="{{ color }}-tint" stroke="{{ color }}">
    <art name="token" of="{{ token }}" h="seal"/>
    <h2 color="{{ color }}" align="center">{{ name }}</h2>
    <text style="small" align="center">{{ use }}</text>
  </column>
</column>
{% endcomponent %}

{% block body %}
{% call common.tokens("Markers", across=4) %}
  {{ marker("rating", "good", "The rating", "Move me on the mat") }}
  {{ marker("scene", "sky", "Your scene", "Pass me on") }}
  {{ marker("champion", "accent", "Best excuse", "Award me at the end") }}
  {{ marker("failure", "bad", "Finest flop", "Award me too") }}
{% endcall %}
{% call common.tokens("Special rocks: " ~ rules.starting_rocks ~ " each, and spares", across=6) %}
  {% for number in range(rock_tokens(players)) %}
  <column style="token rock-token"><art name="rock" of="{{ seed }}{{ number }}" h="seal"/></column>
  {% endfor %}
{% endcall %}
{% endblock %}
