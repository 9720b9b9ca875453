{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Pencil marks do just as well, if you would rather not cut." %}
{% set tokens = tokens_for(players) %}

{% component point() %}
<column style="token small-token"><art name="icon" of="spark" h="xxl" color="ink"/></column>
{% endcomponent %}

{% component coin(worth) %}
<column style="token small-token">
  <text style="number" size="subhead" w="thumb" h="thumb" radius="thumb"
        stroke="accent" line="{{ 'thin' if worth == 1 else 'thick' }}">{{ worth }}</text>
</column>
{% endcomponent %}

{% component marker(icon, name) %}
<column style="token" h="poster">
  <art name="icon" of="{{ icon }}" h="headline" color="accent"/>
  <text style="small strong" align="center">{{ name }}</text>
</column>
{% endcomponent %}

{% block body %}
{% call common.tokens("Points: " ~ rules.points ~ " each, to move between pools", across=12) %}
  {% for _ in range(tokens.points) %}{{ point() }}{% endfor %}
{% endcall %}
{% call common.tokens("Coins, in sp", across=12) %}
  {% for worth in tokens.coins %}{{ coin(worth) }}{% endfor %}
{% endcall %}
{% call common.tokens("Markers", across=9) %}
  {% for _ in range(6) %}{{ marker("eye", "Dark off") }}{% endfor %}
  {% for _ in range(10) %}{{ marker("crack", "Worn") }}{% endfor %}
  {{ marker("skull", "Sub boss") }}
  {{ marker("group", "The party") }}
{% endcall %}
{% endblock %}
