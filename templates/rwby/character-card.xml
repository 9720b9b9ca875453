{% extends "rwby/card.xml" %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set label = "House rules" if broken else c.team %}
{% set band = view.accent %}
{% set share, tight_share = 0.5, 0.44 %}

{% component scores_line(scores, accent) %}
<row>
  {% for score in scores %}
  <column style="score-chip" fill="{{ accent }}">
    <text style="number solid" size="lead" color="paper">{{ score.rank }}</text>
    <text style="fine solid" color="paper" align="center">{{ score.name }}</text>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{% component scores_rail(scores) %}
<column style="score-rail" fill="ink">
  {% for score in scores %}
  <row style="score-tab">
    <text style="fine solid" color="ink">{{ score.name }}</text>
    <text style="number solid" size="lead" w="fit">{{ score.rank }}</text>
  </row>
  {% endfor %}
</column>
{% endcomponent %}

{% component small_shield(defence, color, is_even) %}
<column align="center" w="{{ 1 if is_even else defence.roll.name | length + 3 }}*">
  {{ parts.plate("defence", defence.roll.bonus, "card-shield", size="body", color=color, is_solid=defence.is_best) }}
  <text style="fine solid" color="ink" align="center" lines="1" min="tiny">{{ defence.roll.name }}</text>
</column>
{% endcomponent %}

{% component pool_plate(pool, accent) %}
<row gap="xs" valign="middle" w="{{ pool.name | length + 8 }}*">
  {{ parts.plate(pool.name | lower, pool.size, "card-pool", size="lead", color=accent, is_solid=true) }}
  <text style="card-text strong" lines="1">{{ pool.name }}</text>
</row>
{% endcomponent %}

{% component roll_line(dice, name, damage="") %}
<row gap="s" valign="middle" grow="1">
  <text style="strong solid" size="lead" w="spot" lines="1">{{ dice }}</text>
  <text style="card-text solid" lines="1">{{ name }}</text>
  <text style="card-text strong solid" w="fit">{{ damage }}</text>
</row>
{% endcomponent %}

{% block window %}
<layer><art name="in-action" of="{{ view.portrait }}" src="{{ view.picture }}" fit="cover" grow="1"/></layer>
{% if not face.is_tight %}<layer>{{ scores_rail(view.scores) }}</layer>{% endif %}
{% endblock %}

{% block body %}
{% set strikes = view.strikes | selectattr("picture") | list %}
{% if face.is_tight %}
{{ scores_line(view.scores, view.accent) }}
<text style="card-text tight">
  {% for pool in view.pools %}{{ pool.name }} <b>{{ pool.size }}</b> {% endfor %}<br/>
  {% for strike in strikes %}<b>{{ strike.roll.dice }}</b> {{ strike.kind }}, for {{ strike.damage }}<br/>{% endfor %}
  <b>{{ view.semblance.dice }}</b> {{ view.semblance.name }}
</text>
{% else %}
<row gap="xxs" style="ruled" pad="0 0 xs">
  {% for pool in view.pools %}{{ pool_plate(pool, view.accent) }}{% endfor %}
</row>
{% for strike in strikes %}{{ roll_line(strike.roll.dice, strike.form or strike.kind, strike.damage) }}{% endfor %}
{{ roll_line(view.semblance.dice, view.semblance.name, "Semblance") }}
{% endif %}
{% endblock %}

{% block strip %}
<footer>
  <row style="shield-strip">
    {% block numbers %}
    {% if face.is_tight %}
    <text style="card-text tight" align="center">
      {% for each in view.defences %}{{ each.roll.name }}&#160;<b>{{ each.roll.bonus }}</b> {% endfor %}
    </text>
    {% else %}
    {% for each in view.defences %}
    {{ small_shield(each, view.accent if each.is_best else "ink", face.width >= 178) }}
    {% endfor %}
    {% endif %}
    {% endblock %}
  </row>
</footer>
{% endblock %}
