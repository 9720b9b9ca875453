{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}
{% set fight = file.showdown %}
{% set title = file.villain.name %}
{% set subtitle = file.villain.about or mission.title %}
{% set zoom = 1.15 %}

{% component attack_line(attack) %}
<text style="small tight" align="center">
  {{ attack.name }}: defend <b>{{ attack.threshold }}</b> or take <b>{{ attack.damage }}</b>
</text>
{% endcomponent %}

{% component phase(number, stage) %}
<column style="plate" gap="s" pad="0 0 s" clip="true" keep="whole">
  <h2 style="phase-band">Phase {{ number }}</h2>
  <row gap="xs" pad="0 s">
    {{ parts.figure(stage.enemy.health, "Health", size="title") }}
    {{ parts.figure(stage.enemy.defense, "Defense", size="title") }}
    {{ parts.figure(stage.actions, "Attack" if stage.actions == 1 else "Attacks", size="title") }}
  </row>
  <column pad="0 s">{{ attack_line(stage.enemy.special) }}{{ attack_line(stage.enemy.attack) }}</column>
  <row gap="s" pad="0 m" valign="bottom">
    <text style="fine" w="fit">Health left</text><lines count="1" cell="subhead" field="Health left"/>
  </row>
  <text style="small" font="narrow-italic" pad="0 m" align="center">
    {{ stage.cue or ("The fight starts here." if number == 1 else "The villain fights harder.") }}
  </text>
</column>
{% endcomponent %}

{% block body %}
<column style="section">
  {{ parts.heading(fight.scene ~ ". " ~ fight.title, "Lay out the map “" ~ fight.site ~ "”.") }}
  <row gap="l">
    <column gap="s">
      {{ own.aloud(fight.text) }}
      <text style="rules">
        <b>{{ file.boss.name }}</b> ({{ file.boss.kind }}), bonus dice {{ enemy_numbers(file.boss).bonus }}.
        {{ file.boss.ability }}
      </text>
      <text style="rules">
        {{ own.named(file.boss.special, true) }} is its first attack each turn.
        {{ file.boss.special.text }}
        The rest are {{ own.named(file.boss.attack) }}.
      </text>
    </column>
    {{ own.scene(file.boss, "mission-scene") }}
  </row>
</column>
<grid cols="{{ 1 if large_print else file.stages | length }}" gap="m">
  {% for stage in file.stages %}{{ phase(loop.index, stage) }}{% endfor %}
</grid>
<column gap="s">
  {% call own.rule("target", file.rule.name ~ ".†") %}{{ file.rule.text }}{% endcall %}
  {% call own.rule("gear", "The clock.†") %}
    The team has {{ fight.clock | counted("round") }} to end phase {{ file.stages | length }}, and
    fails if everyone is knocked out. If time runs out: <i>{{ file.time_up }}</i>
  {% endcall %}
  {% call own.rule("cool", "The twist, as the last phase begins.") %}
    <i>{{ mission.twist }}</i> <b>{{ file.twist }}</b>
  {% endcall %}
</column>
{% for enemy, copies in fight.squads %}
{{ own.squad(enemy, copies, ", beside the villain") }}
{% else %}
{{ own.squad(file.reserve, 0, ", if any join in") }}
{% endfor %}
<column style="section" gap="l">
  <grid cols="{{ 1 if large_print else 2 }}" gap="l">
    <column gap="s">{{ parts.heading("Success") }}{{ own.aloud(mission.success) }}</column>
    <column gap="s">{{ parts.heading("Failure") }}{{ own.aloud(mission.failure) }}</column>
  </grid>
  {% if mission.reward %}
  {% call own.rule("crest", "The reward for success: " ~ mission.reward.name ~ ".†") %}
    {{ mission.reward.text }}
  {% endcall %}
  {% endif %}
</column>
{% endblock %}
