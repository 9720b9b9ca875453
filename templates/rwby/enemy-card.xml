{% extends "shared/card.xml" %}
{% set numbers = enemy_numbers(enemy) %}
{% set title = enemy.name %}
{% set gap = "xs" %}

{% component number(value, name) %}
<column fill="ink" cut="s" pad="xxs">
  <text style="number solid" size="subhead" color="paper">{{ value }}</text>
  <text style="fine tight" color="paper" align="center">{{ name }}</text>
</column>
{% endcomponent %}

{% block body %}
<column>
  <text style="card-title" lines="1">{{ enemy.name }}</text>
  <text style="label" size="tiny" color="accent">{{ enemy.kind }} · for Rule of Cool {{ enemy.roc }}</text>
</column>
<art name="enemy" of="{{ numbers.picture }}" h="thumb" grow="1" color="accent"/>
<row gap="xs">
  {{ number(enemy.defense, "Defense") }}{{ number(enemy.health, "Health") }}{{ number(numbers.bonus, "Bonus") }}
</row>
<text style="card-text">{{ parts.enemy_facts(enemy) }}</text>
<text style="card-text ruled" edges="t" pad="xs 0 xxs">{{ enemy.ability }}</text>
<ticks cell="note" gap="xxs" group="5" count="{{ numbers.boxes }}"/>
<text style="fine tight">A box is {{ numbers.box }} Health. <i>{{ enemy.text }}</i></text>
{% endblock %}
