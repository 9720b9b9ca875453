{% extends "shared/card.xml" %}
{% set title, gap = enemy.name, 3 %}
{% block body %}
<column><text style="card-title" lines="1">{{ enemy.name }}</text><text style="label" size="7" color="accent">{{ enemy.kind }} · for Rule of Cool {{ enemy.roc }}</text></column>
<art name="enemy" of="{{ enemy.art or enemy.name }}" h="30" grow="1" color="accent"/>
<row gap="2">
  {% for name, value in (("Defense", enemy.defense), ("Health", enemy.health), ("Bonus", enemy.bonus ~ "d" ~ rules.damage_die)) %}
  <column fill="ink" cut="4" pad="1.5 1"><text style="number" size="12" leading="1" color="paper">{{ value }}</text><text style="fine" size="7" leading="1.05" color="paper" align="center">{{ name }}</text></column>
  {% endfor %}
</row>
<text style="small" size="8.5" min="7" leading="1.12">{{ parts.enemy_facts(enemy) }}</text>
<text style="small" size="8.5" min="7" leading="1.12" stroke="line" line="0.4" edges="t" pad="3 0 0">{{ enemy.ability }}</text>
{% set each = 1 if enemy.health <= 30 else 5 if enemy.health <= 150 else 10 %}
<ticks cell="8" gap="1" group="5" count="{{ (enemy.health / each) | round(0, 'ceil') | int }}"/>
<text style="fine" size="7" leading="1.1">A box is {{ each }} Health. <i>{{ enemy.text }}</i></text>
{% endblock %}
