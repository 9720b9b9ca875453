{% extends "rwby/card.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set is_grid = topic == "statuses" and not face.is_tight %}
{% set share, tight_share = 0.24 if is_grid else 0.42, 0.3 %}
{% set is_brief = topic in ("turn", "semblance", "dust") and not face.is_tight and face.width >= 175 %}
{% set words = "small tight" if is_brief else "card-text tight" %}
{% set title = topics.titles[topic] %}
{% set note = "† Our house rule." if topic in ("checks", "turn", "defence") else "" %}

{% block window %}
{% if is_grid %}
<layer><column fill="tint" grow="1" bleed="trl"/></layer>
<layer pad="body xl 0">
  <row gap="xs">
    {% for name in ("Blinded", "Stunned", "Held") %}
    <art name="token" of="{{ name }}" h="{{ face.height * share - 14 }}" w="*"/>
    {% endfor %}
  </row>
</layer>
{% else %}
<layer><art name="spot" of="{{ topic }}" fit="cover" grow="1"/></layer>
{% endif %}
{% endblock %}

{% block body %}
{% if is_grid %}
<grid gap="xs" grow="1" valign="middle">
  {% for name in statuses %}
  <column pad="0 0 0 headline" h="headline" valign="middle">
    <layer valign="middle"><art name="token" of="{{ name }}" w="xxl"/></layer>
    <text style="card-text solid"><b>{{ name }}</b></text>
    <text style="fine solid" color="ink">{{ statuses[name] }}</text>
  </column>
  {% endfor %}
</grid>
{% elif topic == "attack" and face.is_tight %}
<text style="card-text tight">
  Roll accuracy against Defense, then {{ cool_levels[0].damage }} damage, plus STR in melee.
  {% for margin in margins %}<b>{{ "Beat it by" if loop.first else "By" }} {{ margin }}:</b> {{ margins[margin] }}.
  {% endfor %}
</text>
{% elif topic == "attack" %}
<text style="card-text tight">
  Roll accuracy against Defense. Without your own weapon, halve damage, rounding down.
</text>
{{ parts.margin_rows("card-text tight", air=0.5) }}
{% else %}
<column grow="1" valign="middle" gap="xs">{{ topics.body(topic, words) }}</column>
{% endif %}
{% endblock %}

{% block strip %}{{ super() if not face.is_tight }}{% endblock %}
{% block numbers %}
{% for value, name in topics.figures[topic] %}{{ parts.figure(value, name) }}{% endfor %}
{% endblock %}
