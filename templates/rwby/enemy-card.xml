{% extends "shared/card.xml" %}
{% set title = enemy.name %}
{% block body %}
<column><text style="card-title" lines="1">{{ enemy.name }}</text><text style="label" size="7" color="accent">{{ enemy.kind }} · for Rule of Cool {{ enemy.roc }}</text></column>
<row gap="4" grow="1">
  <art name="enemy" of="{{ enemy.art or enemy.name }}" h="40" color="accent"/>
  <column w="52" gap="2" valign="middle">
    {% for name, value in (("Defense", enemy.defense), ("Health", enemy.health), ("Bonus", enemy.bonus ~ "d" ~ rules.damage_die)) %}
    <row style="tile" pad="2 3" gap="1"><text style="fine" color="ink" size="7">{{ name }}</text><text style="number" size="{{ 9 if loop.last else 12 }}" w="fit">{{ value }}</text></row>
    {% endfor %}
  </column>
</row>
<text style="small" size="8.5" leading="1.12">{{ parts.enemy_facts(enemy) }}</text>
<text style="small" size="8.5" leading="1.12" stroke="line" line="0.4" edges="t" pad="3 0 0">{{ enemy.ability }}</text>
{% set each = 1 if enemy.health <= 30 else 5 if enemy.health <= 150 else 10 %}
<ticks cell="8" gap="1" group="5" count="{{ (enemy.health / each) | round(0, 'ceil') | int }}"/>
<text style="fine" size="7" leading="1.1">A box is {{ each }} Health. <i>{{ enemy.text }}</i></text>
{% endblock %}
