{% extends "rwby/card.xml" %}
{% set numbers = enemy_numbers(enemy) %}
{% set title = enemy.name %}
{% set label = enemy.kind %}

{% component attack_line(attack) %}
<row gap="xs" valign="bottom">
  <text style="small strong solid" lines="1" min="tiny">{{ attack.name }}</text>
  <text style="card-text solid" w="fit">defend <b>{{ attack.threshold }}</b> or take <b>{{ attack.damage }}</b></text>
</row>
{% endcomponent %}

{% block picture %}
<layer>{{ parts.encounter(numbers) }}</layer>
<layer valign="bottom" align="right" pad="0 xxl 0 0">
  <text style="label" size="tiny" color="paper" fill="accent" w="fit" pad="xxs s">Cool {{ enemy.roc }}</text>
</layer>
{% endblock %}

{% block body %}
{{ attack_line(enemy.attack) }}
<column>
  {{ attack_line(enemy.special) }}
  <text style="card-text tight"><span color="accent"><b>Special.</b></span> {{ enemy.special.text }}</text>
</column>
<text style="card-text tight ruled" edges="t" pad="xs 0 0" font="narrow-italic">{{ enemy.ability }}</text>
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
