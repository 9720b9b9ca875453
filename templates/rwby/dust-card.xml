{% extends "rwby/card.xml" %}
{% set effect = dust_effect(dust, form) %}
{% set uses = {"crystal": "On a melee hit", "round": "On a ranged hit", "phial": "Free-form"} %}
{% set title = dust.element ~ " " ~ form %}
{% set label = dust.name ~ " Dust" %}
{% set band = darkened(dust.color) %}

{% block window %}
<layer><art name="dust-scene" of="{{ dust.element }}|{{ form }}|{{ dust.color }}" fit="cover" grow="1"/></layer>
{% endblock %}

{% block body %}
<column grow="1" valign="middle" gap="xs">
  <text style="label" align="center">{{ uses[form] }}</text>
  {% if effect.name %}
  <text style="strong tight" size="subhead" align="center">{{ effect.name }}</text>
  {% if effect.meaning %}<text style="rules" align="center">{{ effect.meaning }}.</text>{% endif %}
  {% else %}
  <text style="rules" size="lead" align="center">
    Describe a feat of {{ dust.element | lower }}, then roll <b>{{ check_dice }} + DIS + {{ dust.attribute }}.</b>
  </text>
  {% endif %}
</column>
{{ common.dagger_note() if "†" in effect.name }}
{% endblock %}

{% block numbers %}
{% if form == "phial" %}
{{ parts.figure(rules.phial_cost, "Capacity") }}{{ parts.figure("DIS+" ~ dust.attribute, "to roll") }}
{% else %}
{{ parts.figure("+" ~ rules.dust_cost, "Capacity") }}
{{ parts.figure("Melee" if form == "crystal" else "Ranged", "attack") }}
{% endif %}
{% endblock %}
