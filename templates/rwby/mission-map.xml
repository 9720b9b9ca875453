{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}
{% set is_showdown = fight == file.showdown %}

{% component key(marker, words) %}
<row gap="s" valign="middle" w="{{ '*' if large_print else 'fit' }}">
  <art name="battle-marker" of="{{ marker }}" w="xxl" color="accent"/>
  <text style="small strong" w="{{ '*' if large_print else 'fit' }}">{{ words }}</text>
</row>
{% endcomponent %}

{% macro keys() %}
{{ key(fight.hunter_marker, "The team") }}
{% if is_showdown %}{{ key("villain|" ~ enemy_numbers(file.boss).picture, file.villain.name) }}{% endif %}
{% for enemy, _ in fight.squads %}{{ key("enemy|" ~ enemy_numbers(enemy).picture, enemy.name) }}{% endfor %}
{% if is_showdown and file.rule.mark %}{{ key(mission.shape ~ "|" ~ fight.ground, file.rule.mark) }}{% endif %}
{% endmacro %}

<page valign="spread" gap="s">
  <continued><text style="label">{{ fight.site }}, continued</text></continued>
  <row gap="l" valign="bottom">
    <column>
      <text style="label" color="accent" lines="1">{{ mission.title }} · scene {{ fight.scene }}</text>
      <h1 style="solid" size="headline">{{ fight.site }}</h1>
    </column>
    <column style="scale-bar" large="skip">
      <text style="small strong" align="center">{{ rules.move }} ft, one move†</text>
    </column>
  </row>
  <art name="battle-map" of="{{ fight.map }}" color="accent"/>
  <text large="only">
    A square is {{ rules.move }} ft, or one move.†
    A stunt is an action: roll any two attributes against {{ file.numbers.stunt }} to earn Cool.†
  </text>
  <grid cols="2" large="only">{{ keys() }}</grid>
  <row gap="l" valign="middle" large="skip">
    {{ keys() }}
    <text style="small tight" align="right">
      <b>Stunt:†</b> any two attributes against {{ file.numbers.stunt }} earn Cool.
    </text>
  </row>
  <grid cols="{{ 1 if large_print else 3 }}" gap="s">
    {% for prop in fight.scenery %}
    <row style="tile" gap="m" pad="xs m">
      <text style="badge map-badge">{{ loop.index }}</text>
      <art name="battle-prop" of="{{ prop.picture }}|{{ fight.ground }}" w="thumb" color="accent" large="skip"/>
      <text style="small tight">{{ prop.text }}</text>
    </row>
    {% endfor %}
  </grid>
  <grid cols="{{ 1 if large_print else 2 }}" gap="l" pad="0 0 m 0">
    <column gap="xs" keep="whole">
      <text style="label">Rounds</text>
      <row gap="l" valign="middle" h="headline">
        {{ own.rounds(fight.clock, 1 if is_showdown and mission.turn == "time" else 0) }}
        {% if is_showdown and mission.shape == "defence" %}
        <art name="battle-marker" of="defence|{{ fight.ground }}" w="title" color="accent"/>
        <ticks w="fit" cell="subhead" count="{{ file.rule.boxes }}"/>
        {% endif %}
      </row>
    </column>
    <column gap="xs" keep="whole">
      <text style="label">Rule of Cool: check and damage dice</text>{{ parts.cool_track() }}
    </column>
  </grid>
  {{ common.footer(seed) }}
</page>
