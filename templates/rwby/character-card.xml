{% extends "rwby/card.xml" %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set label = "House rules" if broken else c.team %}
{% set band = view.accent %}

{% component scores_line(scores) %}
<row gap="xxs" stroke="line" line="hair" edges="b" pad="0 0 xs">
  {% for score in scores %}{{ parts.figure(score.rank, score.name, size="lead") }}{% endfor %}
</row>
{% endcomponent %}

{% component pool_plate(pool) %}
<column w="thumb" align="center">
  {{ parts.plate(pool.name | lower, pool.size, "card-plate", size="subhead", is_solid=true) }}
  <text style="fine" color="ink" align="center">{{ pool.name }}</text>
</column>
{% endcomponent %}

{% component roll_line(dice, words) %}
<row gap="s" valign="middle" grow="1">
  <text style="strong solid" size="subhead" w="fit">{{ dice }}</text>
  <text style="small solid" lines="1" min="tiny">{{ words }}</text>
</row>
{% endcomponent %}

{% block picture %}
<layer><art name="bust" of="{{ view.portrait }}" src="{{ view.picture }}" fit="cover" grow="1"/></layer>
{% if not face.is_tight %}
<layer pad="xxl 0 0 xxl" valign="middle">
  <column gap="xxs">{% for pool in view.pools %}{{ pool_plate(pool) }}{% endfor %}</column>
</layer>
{% endif %}
{% endblock %}

{% block body %}
{{ scores_line(view.scores) }}
{% if face.is_tight %}
<row>{% for pool in view.pools %}{{ parts.figure(pool.size, pool.name, size="lead") }}{% endfor %}</row>
{% endif %}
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
