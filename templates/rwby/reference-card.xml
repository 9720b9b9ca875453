{% extends "rwby/card.xml" %}
{% import "rwby/briefs.xml" as briefs %}
{% import "rwby/topics.xml" as topics %}
{% set is_statuses = topic == "statuses" %}
{% set share = 0.44 %}
{% set tight_share = 0.28 if topic == "attack" else 0.38 %}
{% set title = topics.titles[topic] %}
{% if is_statuses %}{% set label = "1 turn, unless stated" %}{% endif %}
{% set note = "† Our house rule." if topic in ("checks", "turn", "defence") else "" %}

{% block window %}
<layer><art name="spot" of="{{ topic }}" fit="cover" grow="1"/></layer>
{% endblock %}

{% block body %}
{% if is_statuses and face.is_tight %}
{{ topics.body(topic, "card-text tight") }}
{% elif is_statuses %}
<column gap="xxs" grow="1" valign="middle" pad="0 0 m">
  {% for pair in statuses | batch(2) %}
  <row gap="xxs">
    {% for name in pair %}
    <column pad="0 0 0 xxl" h="title" valign="middle">
      <layer valign="middle"><art name="token" of="{{ name }}" w="title"/></layer>
      <text style="card-text solid" color="accent"><b>{{ name }}</b></text>
      <text style="fine solid" color="ink">{{ statuses[name] }}</text>
    </column>
    {% endfor %}
  </row>
  {% endfor %}
</column>
{% else %}
{% set is_roomy = not face.is_tight and face.width >= 175 and face.height >= 245 %}
{% set is_short = not note and topic not in ("attack", "pools") %}
<column grow="1" gap="{{ 's' if is_roomy and is_short else 'xs' }}">
  {{ briefs.points(topic, "card-rule tight" if is_roomy else "card-text tight") }}
  {% if face.is_tight and topic in ("attack", "checks", "cool") %}
  <text style="card-text tight">
    {% for value, name in topics.figures[topic] %}<b>{{ value }}</b> {{ name }}. {% endfor %}
  </text>
  {% endif %}
</column>
{% endif %}
{% endblock %}

{% block strip %}{{ super() if not is_statuses and not face.is_tight }}{% endblock %}
{% block numbers %}
{% for value, name in topics.figures[topic] %}{{ parts.figure(value, name) }}{% endfor %}
{% endblock %}
