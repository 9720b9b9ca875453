{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}
{% set title = mission.title %}
{% set subtitle = mission.place ~ "." %}
{% set zoom = 1.15 %}

{% macro checks() %}
<column style="section">
  {{ parts.heading(file.checks_scene ~ ". " ~ file.checks_title, "One try at each, by anyone. Go on, pass or fail.") }}
  {{ own.aloud(mission.approach) }}
  <table widths="8* 5* 6* 11*">
    <head><th>Check</th><th>Roll</th><th>Best placed</th><th>A failure, and its cost in the next fight†</th></head>
    {% for check, setback in file.trials %}
    {% set task = check.task %}
    <tr>
      <td size="small">{{ task.task }}</td>
      <td size="small"><b>{{ task.pair }} {{ task.threshold }}</b><br/>{{ pairs[task.pair] | join("+") }}</td>
      <td size="small">{{ check.best }}<br/>+{{ check.bonus }}, {{ check.chance | percent }}</td>
      <td size="small">{{ task.failure }}{% if setback %}<br/><b>{{ setback }}</b>{% endif %}</td>
    </tr>
    {% endfor %}
  </table>
</column>
{% endmacro %}

{% macro skirmish(fight) %}
<column style="section">
  {{ parts.heading(fight.scene ~ ". " ~ fight.title, "Lay out the map “" ~ fight.site ~ "”.") }}
  {{ own.aloud(fight.text) }}
  {% for enemy, copies in fight.squads %}{{ own.squad(enemy, copies) }}{% endfor %}
  <text style="small">
    <b>Beat them all in {{ fight.clock | counted("round") }}.†</b>
    If not, the rest slip away, anyone knocked out comes round, and the showdown is an ambush.
  </text>
</column>
{% endmacro %}

{% block body %}
<row gap="l">
  <column gap="s">
    <text style="label" color="accent">
      {{ mission.shape | replace("defence", "defense") }} ·
      {{ file.moves | length | counted("hunter") }} · {{ file.difficulty }} difficulty
    </text>
    <text style="rules"><b>Client:</b> {{ mission.client }}.<br/><b>Goal:</b> {{ mission.goal }}</text>
    {{ own.aloud(mission.briefing) }}
    <text style="small" color="muted">
      For the QM only. Learn “Running the fights” first. Read out what has a bar beside it.
    </text>
  </column>
  {{ own.scene((file.skirmish.squads | last).enemy, "mission-scene") }}
</row>
{% if mission.opens_fighting %}
{{ skirmish(file.skirmish) }}{{ checks() }}
{% else %}
{{ checks() }}{{ skirmish(file.skirmish) }}
{% endif %}
{% endblock %}
