{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}
{% set is_showdown = fight == file.showdown %}

{% component key(picture, words) %}
<row gap="xs" valign="middle" w="{{ '*' if large_print else 'fit' }}">
  <art name="battle-mark" of="{{ picture }}" w="title" color="accent"/>
  <text style="small" w="{{ '*' if large_print else 'fit' }}">{{ words }}</text>
</row>
{% endcomponent %}

{% macro keys() %}
{{ key("hunter", "Hunter") }}
{% if fight.squads %}{{ key("enemy", "Enemy") }}{% endif %}
{% if is_showdown %}{{ key("villain", "Villain") }}{% endif %}
{% if is_showdown and file.rule.mark %}{{ key(mission.shape, file.rule.mark) }}{% endif %}
{% endmacro %}

<page valign="spread">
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
    A square is {{ rules.move }} ft, or one move.† A stunt against {{ file.numbers.stunt }} earns Cool.†
  </text>
  <grid cols="2" large="only">{{ keys() }}</grid>
  <row gap="l" valign="middle" large="skip">
    {{ keys() }}
    <text style="small" align="right">
      <b>Stunt:†</b> an action and any pair against {{ file.numbers.stunt }} earns Cool.
    </text>
  </row>
  <grid cols="{{ 1 if large_print else 3 }}" gap="m">
    {% for prop in fight.scenery %}
    <row gap="s" valign="middle">
      <text style="badge">{{ loop.index }}</text>
      <art name="battle-prop" of="{{ prop.picture }}" w="thumb" color="accent" large="skip"/>
      <text style="rules">{{ prop.text }}</text>
    </row>
    {% endfor %}
  </grid>
  <grid cols="{{ 1 if large_print else 2 }}" gap="l">
    <column gap="xs" keep="whole">
      <text style="label">Rounds</text>
      <row gap="l" valign="middle">
        {{ own.rounds(fight.clock, 1 if is_showdown and mission.turn == "time" else 0) }}
        {% if is_showdown and mission.shape == "defence" %}
        <art name="battle-mark" of="defence" w="title" color="accent"/>
        <ticks w="fit" cell="subhead" count="{{ file.rule.boxes }}"/>
        {% endif %}
      </row>
    </column>
    <column gap="xs" keep="whole"><text style="label">Rule of Cool</text>{{ parts.cool_track() }}</column>
  </grid>
  {{ common.footer(seed) }}
</page>
