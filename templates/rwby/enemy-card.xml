{% extends "rwby/card.xml" %}
{% set numbers = enemy_numbers(enemy) %}
{% set title = enemy.name %}
{% set label = enemy.kind %}
{% set share = 0.455 %}

{% block window %}
<layer>{{ parts.encounter(numbers, phase | default(1)) }}</layer>
{% if number | default(0) %}
<layer valign="bottom" pad="0 0 0 xxl">
  <text style="standee-number" fill="ink" pad="xs m 0">{{ number }}</text>
</layer>
{% endif %}
<layer valign="bottom" align="right" pad="0 xxl 0 0">
  <text style="label" size="tiny" color="paper" fill="accent" w="fit" pad="xxs s">Cool {{ enemy.roc }}</text>
</layer>
{% endblock %}

{% block body %}
{% if face.is_tight %}
<text style="card-text tight">{{ parts.enemy_facts(enemy) }} <i>{{ enemy.ability }}</i></text>
{% else %}
{{ parts.attack_line(enemy.attack) }}
<column gap="xs">
  {{ parts.attack_line(enemy.special) }}
  <text style="card-text tight">
    <b color="accent">Special.</b> {{ enemy.special.text }}
  </text>
</column>
<text style="card-text tight ruled" edges="t" pad="xs 0 0" font="narrow-italic">{{ enemy.ability }}</text>
{% if face.height > 1.6 * face.width %}
<text style="card-text" color="muted" align="center" valign="middle" grow="1">{{ enemy.text }}</text>
{% endif %}
{% endif %}
{% endblock %}

{% block numbers %}
<column gap="s">
  {% if not face.is_tight %}
  {# Every card has boxes of one size, at which the longest track fits between the margins. #}
  {% set cell = [[(face.width - 36) / 17 - 1, 7] | max, 11] | min %}
  <ticks cell="{{ cell | round(1) }}" gap="xxs" group="5" count="{{ numbers.boxes }}" fill="paper"/>
  {% endif %}
  <row gap="xs">
    {{ parts.figure(enemy.health, "Health" if face.is_tight else "Health, %d a box" % numbers.box, width="4*") }}
    {{ parts.figure(enemy.defense, "Defense", width="3*") }}
    {{ parts.figure(numbers.bonus, "Bonus", width="3*") }}
  </row>
</column>
{% endblock %}
