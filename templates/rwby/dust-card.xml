{% extends "rwby/card.xml" %}
{% set effect = dust_effect(dust, form) %}
{% set uses = {"crystal": "On a melee hit", "round": "On a ranged hit", "phial": "Free-form"} %}
{% set title = dust.element ~ " " ~ form %}
{% set label = dust.name ~ " Dust" %}
{% set band = dust.color %}
{% set on_band = "paper" if darkened(dust.color, 0.6) == dust.color else "ink" %}
{% set note = "† Our house rule." if "†" in effect.name else "" %}

{% block window %}
<layer><art name="dust-scene" of="{{ dust.element }}|{{ form }}|{{ dust.color }}" fit="cover" grow="1"/></layer>
{% endblock %}

{% block body %}
<row grow="1" valign="middle" gap="m">
  {% if not face.is_tight %}<art name="dust-thing" of="{{ form }}|{{ dust.color }}" style="dust-sign"/>{% endif %}
  <column gap="xs">
    <text style="label" size="tiny">{{ uses[form] }}</text>
    {% if effect.meaning %}
    <text style="card-title" size="headline">{{ effect.name }}</text>
    <row gap="s" valign="middle">
      <art name="token" of="{{ effect.name }}" w="headline" large="skip"/>
      <text style="rules tight">{{ effect.meaning }}</text>
    </row>
    {% elif effect.name %}
    <text style="strong tight" size="{{ 'heading' if effect.name | length < 36 else 'subhead' }}">
      {{ effect.name }}
    </text>
    {% else %}
    <text style="strong tight" size="subhead">Describe any {{ dust.element | lower }} effect</text>
    <text style="rules">Roll <b>{{ check_dice }} + DIS + {{ dust.attribute }}</b></text>
    {% endif %}
  </column>
</row>
{% endblock %}

{% block numbers %}
{% if form == "phial" %}
{{ parts.figure(rules.phial_cost, "Capacity") }}{{ parts.figure("DIS+" ~ dust.attribute, "to roll") }}
{% else %}
{{ parts.figure("+" ~ rules.dust_cost, "Capacity") }}
{{ parts.figure("Melee" if form == "crystal" else "Ranged", "attack") }}
{% endif %}
{% endblock %}
