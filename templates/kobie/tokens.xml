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
{% call common.tokens("Markers", across=3) %}
  {{ marker("scene", "sky", "Your scene", "Pass me on, so that all get a turn") }}
  {{ marker("champion", "accent", "Best excuse", "Award me at the end") }}
  {{ marker("failure", "bad", "Finest flop", "For the failure that you loved most") }}
{% endcall %}
{% call common.tokens("Special rocks: " ~ rules.starting_rocks ~ " each, with spares and a flag", across=6) %}
  <column style="token rock-token">
    <art name="token" of="rating" h="spot"/><text style="pill-label" color="accent" align="center">For the mat</text>
  </column>
  {% for number in range(rock_tokens(players) - 1) %}
  <column style="token rock-token"><art name="rock" of="{{ seed }}{{ number }}" h="seal"/></column>
  {% endfor %}
{% endcall %}
{% endblock %}
