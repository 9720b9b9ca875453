{% extends "shared/handout.xml" %}
{% set title = mission.title %}
{% set subtitle = mission.place ~ ". For the QM’s eyes only." %}
{% set zoom = 1.25 %}
{% macro foes(fight) %}
{% for enemy, count in fight.enemies %}
<row style="outline" gap="8" valign="middle" pad="4 8">
  <art name="enemy" of="{{ enemy.art or enemy.name }}" w="52" color="accent" large="skip"/>
  <text style="small" size="9.5"><b>{{ count }} × {{ enemy.name }}.</b> Health {{ enemy.health }}, Defense {{ enemy.defense }}, bonus {{ enemy.bonus }}d{{ rules.damage_die }}. {{ enemy.ability }}<br/>{{ parts.enemy_facts(enemy) }}</text>
</row>
{% endfor %}
<text style="small" color="muted">This team hits the {{ fight.enemies[0][0].name }} {{ fight.hit | percent }} of the time at Rule of Cool {{ fight.enemies[0][0].roc }}{{ ", so help them earn it" if fight.enemies[0][0].roc }}.</text>
{% endmacro %}
{% block body %}
<column gap="3">
  <text style="rules"><b>Client:</b> {{ mission.client }}. <b>Goal:</b> {{ mission.goal }}</text>
  <text style="panel" font="body-italic" size="10">{{ mission.briefing }}</text>
</column>
<column style="section" gap="3">
  {{ parts.heading("1. The approach", "Anyone may try. Go on whether they pass or fail.") }}
  <text style="rules">{{ mission.approach }}</text>
  <table widths="5* 76 3* 5*">
    <head><th>Check</th><th>Pair</th><th>Best placed</th><th>On a failure</th></head>
    {% for task, name, bonus, chance in checks %}
    <tr><td size="9">{{ task.task }}</td><td size="9"><b>{{ task.pair }} {{ task.threshold }}</b><br/>{{ pairs[task.pair] | join("+") }}</td><td size="9">{{ name }}<br/>+{{ bonus }}, {{ chance | percent }}</td><td size="9">{{ task.failure }}</td></tr>
    {% endfor %}
  </table>
</column>
<column style="section" gap="3">{{ parts.heading("2. The skirmish") }}<text style="rules">{{ mission.skirmish }}</text>{{ foes(fights[0]) }}</column>
<column style="section" gap="3">
  {{ parts.heading("3. The showdown", "Let them reload and regain 1 Health first.") }}<text style="rules">{{ mission.showdown }} <b>The twist:</b> {{ mission.twist }}</text>{{ foes(fights[1]) }}
</column>
<row gap="14">
  <column style="section" gap="2">{{ parts.heading("Scenery for stunts") }}{% for thing in mission.scenery %}<text style="small" size="9.5">{{ thing }}.</text>{% endfor %}</column>
  <column style="section" gap="2">{{ parts.heading("The ending") }}<text style="small" size="9.5"><b>Success.</b> {{ mission.success }}</text><text style="small" size="9.5"><b>Failure.</b> {{ mission.failure }}</text></column>
</row>
{% endblock %}
