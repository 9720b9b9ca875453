{% extends "rwby/card.xml" %}
{% set effect = dust_effect(dust, form) %}
{% set uses = {"crystal": "On a melee hit", "round": "On a ranged hit", "phial": "Free-form"} %}
{% set title = dust.element ~ " " ~ form %}
{% set label = dust.name ~ " Dust" %}
{% set share, tight_share = 0.54, 0.42 %}
{% set band = dust.color %}
{% set on_band = "paper" if darkened(dust.color, 0.6) == dust.color else "ink" %}
{% set note = "† Our house rule." if "†" in effect.name else "" %}

{% block window %}
<layer><art name="dust-scene" of="{{ dust.element }}|{{ form }}|{{ dust.color }}" fit="cover" grow="1"/></layer>
{% endblock %}

{% block body %}
<column grow="1" valign="middle" gap="xs">
  <text style="label" size="tiny" align="center">{{ uses[form] }}</text>
  {% if effect.meaning %}
  <text style="card-title" size="title" align="center">{{ effect.name }}</text>
  <text style="rules tight" align="center">{{ effect.meaning }}</text>
  {% else %}
  {% set is_long = face.is_tight or effect.name | length > 40 %}
  <text style="strong tight" size="{{ 'lead' if is_long else 'subhead' }}" align="center">
    {{ effect.name | replace("(at least ", "(at\u00a0least\u00a0") or "Describe any %s effect" % dust.element | lower }}
  </text>
  {% endif %}
  {% if form == "phial" %}
  <text style="rules tight" align="center">Roll <b>{{ check_dice }} + DIS + {{ dust.attribute }}</b></text>
  {% endif %}
</column>
{% endblock %}

{% block numbers %}
{% if form == "phial" %}
{{ parts.figure(rules.phial_cost, "Capacity") }}{{ parts.figure("DIS+" ~ dust.attribute, "to roll") }}
{% else %}
{{ parts.figure("+" ~ rules.dust_cost, "Capacity") }}
{{ parts.figure("Melee" if form == "crystal" else "Ranged", "attack") }}
{% endif %}
{% endblock %}
