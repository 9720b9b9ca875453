{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}
{% set fight = file.showdown %}

{% component attack_line(attack) %}
<text style="small tight" align="center">
  {{ attack.name }}: defend <b>{{ attack.threshold }}</b> or take <b>{{ attack.damage }}</b>
</text>
{% endcomponent %}

{% component phase(number, stage, is_last) %}
<column style="plate" gap="xs" pad="0 0 s" clip="true" keep="whole">
  <h2 style="phase-band" fill="{{ 'accent' if is_last else 'ink' }}">Phase {{ number }}</h2>
  <row gap="xs" pad="0 s xxs">
    {{ parts.figure(stage.enemy.health, "Health", size="title") }}
    {{ parts.figure(stage.enemy.defense, "Defense", size="title") }}
    {{ parts.figure(stage.actions, "Attack" if stage.actions == 1 else "Attacks", size="title") }}
  </row>
  <column fill="tint" pad="xs s">{{ attack_line(stage.enemy.special) }}{{ attack_line(stage.enemy.attack) }}</column>
  <row gap="s" pad="0 m" valign="bottom">
    <text style="fine" w="fit">Health left</text><lines count="1" cell="subhead" field="Health left"/>
  </row>
  <text style="small tight" font="narrow-italic" pad="xs m 0" align="center">
    {{ stage.cue or ("The fight starts here." if number == 1 else "The villain fights harder.") }}
  </text>
</column>
{% endcomponent %}

<page valign="spread" zoom="1.08">
  <continued><text style="label">{{ file.villain.name }}, continued</text></continued>
  {% set label = "The villain · " ~ file.boss.name ~ " · " ~ file.boss.kind %}
  {% call own.hero(label, file.villain.name, file.boss, ground=fight.ground) %}
    <text style="aside" color="paper">{{ file.villain.about or mission.title }}</text>
    <text style="rules" color="paper" pad="s 0 0">
      <b color="{{ 'paper' if large_print else 'blush' }}">Bonus dice {{ enemy_numbers(file.boss).bonus }}.</b>
      {{ file.boss.ability }}
    </text>
  {% endcall %}
  <column style="section" gap="m">
    {% call own.opening(fight) %}
      <text style="rules">
        {{ own.named(file.boss.special, true) }} is its first attack each turn.
        {{ file.boss.special.text }}
        The rest are {{ own.named(file.boss.attack) }}.
      </text>
    {% endcall %}
  </column>
  <grid cols="{{ 1 if large_print else file.stages | length }}" gap="m">
    {% for stage in file.stages %}{{ phase(loop.index, stage, loop.last) }}{% endfor %}
  </grid>
  <grid cols="{{ 1 if large_print else 3 }}" gap="m">
    {% call own.titled("target", file.rule.name ~ "†") %}{{ file.rule.text }}{% endcall %}
    {% call own.titled("clock", "The clock†") %}
      The team has <b>{{ fight.clock | counted("round") }}</b> to end phase {{ file.stages | length }}, and
      fails if everyone is knocked out. If time runs out: <i>{{ file.time_up }}</i>
    {% endcall %}
    {% call own.titled("cool", "The twist") %}
      As the last phase begins: <i>{{ mission.twist }}</i> <b>{{ file.twist }}</b>
    {% endcall %}
  </grid>
  {% for enemy, copies in fight.squads %}
  {{ own.squad(enemy, copies, fight.ground, ", beside the villain") }}
  {% else %}
  {{ own.squad(file.reserve, 0, fight.ground, ", if any join in") }}
  {% endfor %}
  <column style="section" gap="m" pad="0 0 l">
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
  {{ common.footer(seed) }}
</page>
