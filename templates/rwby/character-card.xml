{% extends "rwby/card.xml" %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set label = "House rules" if broken else c.team %}
{% set band = view.accent %}
{% set tight_share = 0.44 %}

{% component scores_line(scores) %}
<row gap="xxs" stroke="line" line="hair" edges="b" pad="0 0 xs">
  {% for score in scores %}{{ parts.figure(score.rank, score.name, size="lead") }}{% endfor %}
</row>
{% endcomponent %}

{% component pool_plate(pool) %}
<column align="center">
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

{% block window %}
<layer><art name="bust" of="{{ view.portrait }}" src="{{ view.picture }}" fit="cover" grow="1"/></layer>
{% if not face.is_tight %}
<layer>
  <column style="pool-rail">{% for pool in view.pools %}{{ pool_plate(pool) }}{% endfor %}</column>
</layer>
{% endif %}
{% endblock %}

{% block body %}
{% set strikes = view.strikes | selectattr("picture") | list %}
{{ scores_line(view.scores) }}
{% if face.is_tight %}
<text style="card-text tight">
  {% for pool in view.pools %}{{ pool.name }} <b>{{ pool.size }}</b> {% endfor %}<br/>
  {% for strike in strikes %}<b>{{ strike.roll.dice }}</b> {{ strike.kind }}, for {{ strike.damage }}<br/>{% endfor %}
  <b>{{ view.semblance.dice }}</b> {{ view.semblance.name }}
</text>
{% else %}
{% for strike in strikes %}{{ roll_line(strike.roll.dice, strike.kind ~ ", for " ~ strike.damage) }}{% endfor %}
{{ roll_line(view.semblance.dice, view.semblance.name) }}
{% endif %}
{% endblock %}

{% block numbers %}
{% set rolls = view.defences | map(attribute="roll") | list %}
{% if face.is_tight %}
<text style="card-text tight" align="center">
  {% for roll in rolls %}{{ roll.name }}&#160;<b>{{ roll.bonus }}</b> {% endfor %}
</text>
{% else %}
{% for roll in rolls %}{{ parts.figure(roll.bonus, roll.name, width=(roll.name | length + 2) ~ "*") }}{% endfor %}
{% endif %}
{% endblock %}
