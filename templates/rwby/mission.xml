{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set title = mission.title %}
{% set subtitle = mission.place ~ ". For the QM’s eyes only." %}
{% set zoom = 1.25 %}

{% component foe_box(enemy, copies) %}
{% set numbers = enemy_numbers(enemy) %}
<row style="outline" gap="l" valign="middle" pad="s l">
  <art name="enemy" of="{{ numbers.picture }}" w="spot" color="accent" large="skip"/>
  <text style="small">
    <b>{{ copies }} × {{ enemy.name }}.</b>
    Health {{ enemy.health }}, Defense {{ enemy.defense }}, bonus {{ numbers.bonus }}. {{ enemy.ability }}<br/>
    {{ parts.enemy_facts(enemy) }}
  </text>
</row>
{% endcomponent %}

{% component foes(fight) %}
{% for group in fight.enemies %}{{ foe_box(group.enemy, group.copies) }}{% endfor %}
<text style="small" color="muted">
  This team hits the {{ fight.lead.name }} {{ fight.hit | percent }} of the time at Rule of Cool
  {{ fight.lead.roc }}{{ ", so help them earn it" if fight.lead.roc }}.
</text>
{% endcomponent %}

{% block body %}
<column gap="s">
  <text style="rules"><b>Client:</b> {{ mission.client }}. <b>Goal:</b> {{ mission.goal }}</text>
  <text style="panel" font="body-italic">{{ mission.briefing }}</text>
</column>
<column style="section">
  {{ parts.heading("1. The approach", "Anyone may try. Go on whether they pass or fail.") }}
  <text style="rules">{{ mission.approach }}</text>
  <table widths="5* 76 3* 5*">
    <head><th>Check</th><th>Pair</th><th>Best placed</th><th>On a failure</th></head>
    {% for check in checks %}
    {% set task = check.task %}
    <tr>
      <td size="small">{{ task.task }}</td>
      <td size="small"><b>{{ task.pair }} {{ task.threshold }}</b><br/>{{ pairs[task.pair] | join("+") }}</td>
      <td size="small">{{ check.best }}<br/>+{{ check.bonus }}, {{ check.chance | percent }}</td>
      <td size="small">{{ task.failure }}</td>
    </tr>
    {% endfor %}
  </table>
</column>
<column style="section">
  {{ parts.heading("2. The skirmish") }}
  <text style="rules">{{ mission.skirmish }}</text>
  {{ foes(fights | first) }}
</column>
<column style="section">
  {{ parts.heading("3. The showdown", "Let them reload and regain 1 Health first.") }}
  <text style="rules">{{ mission.showdown }} <b>The twist:</b> {{ mission.twist }}</text>
  {{ foes(fights | last) }}
</column>
<row gap="xl">
  <column style="section" gap="xs">
    {{ parts.heading("Scenery for stunts") }}
    {% for thing in mission.scenery %}<text style="small">{{ thing }}.</text>{% endfor %}
  </column>
  <column style="section" gap="xs">
    {{ parts.heading("The ending") }}
    <text style="small"><b>Success.</b> {{ mission.success }}</text>
    <text style="small"><b>Failure.</b> {{ mission.failure }}</text>
  </column>
</row>
{% endblock %}
