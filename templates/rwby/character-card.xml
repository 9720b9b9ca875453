{% extends "rwby/card.xml" %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set label = "House rules" if broken else c.team %}
{% set band = view.accent %}

{% component numbers(scores, pools) %}
<row gap="xxs" stroke="line" line="hair" edges="b" pad="0 0 xs">
  {% for score in scores %}{{ parts.figure(score.rank, score.name, size="body") }}{% endfor %}
</row>
<text style="card-text tight" align="center">
  {% for pool in pools %}{{ pool.name }} <b>{{ pool.size }}</b>{{ " · " if not loop.last }}{% endfor %}
</text>
{% endcomponent %}

{% component roll_line(dice, words) %}
<row gap="s" valign="middle" grow="1">
  <text style="strong solid" size="lead" w="fit">{{ dice }}</text>
  <text style="card-text solid" lines="1">{{ words }}</text>
</row>
{% endcomponent %}

{% block picture %}
<layer><art name="bust" of="{{ view.portrait }}" src="{{ view.picture }}" fit="cover" grow="1"/></layer>
{% endblock %}

{% block body %}
{{ numbers(view.scores, view.pools) }}
{% for strike in view.strikes if strike.picture %}
{{ roll_line(strike.roll.dice, strike.kind ~ ", for " ~ strike.damage) }}
{% endfor %}
{{ roll_line(view.semblance.dice, view.semblance.name) }}
{% endblock %}

{% block foot %}
{% for defence in view.defences %}
{% set name = defence.roll.name %}
{{ parts.figure(defence.roll.bonus, name, width=(name | length + 2) ~ "*") }}
{% endfor %}
{% endblock %}
