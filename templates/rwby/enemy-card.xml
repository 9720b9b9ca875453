{% extends "rwby/card.xml" %}
{% set numbers = enemy_numbers(enemy) %}
{% set title = enemy.name %}
{% set label = enemy.kind %}

{% block picture %}
<layer>
  {% if numbers.file %}
  <image src="{{ numbers.file }}" fit="cover" grow="1"/>
  {% else %}
  <art name="encounter" of="{{ numbers.picture }}" fit="cover" grow="1" color="accent"/>
  {% endif %}
</layer>
<layer valign="bottom" align="right" pad="0 xxl 0 0">
  <text style="label" size="tiny" color="paper" fill="accent" w="fit" pad="xxs s">Cool {{ enemy.roc }}</text>
</layer>
{% endblock %}

{% block body %}
<text style="card-text tight">{{ parts.enemy_facts(enemy) }}</text>
<text style="card-text tight" font="narrow-italic" grow="1">{{ enemy.ability }}</text>
{% endblock %}

{% block foot %}
<column gap="xs">
  <ticks cell="tiny" gap="xxs" group="5" count="{{ numbers.boxes }}" fill="paper"/>
  <row gap="xs">
    {{ parts.figure(enemy.health, "Health, " ~ numbers.box ~ " a box", width="5*") }}
    {{ parts.figure(enemy.defense, "Defense", width="3*") }}
    {{ parts.figure(numbers.bonus, "Bonus", width="3*") }}
  </row>
</column>
{% endblock %}
