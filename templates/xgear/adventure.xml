{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set subtitle = "A mystery in " ~ adventure.district ~ ". Read aloud whatever has a bar beside it." %}
{% set zoom = 1.08 %}
{% set mystery, case = adventure.mystery, adventure.whodunit %}
{% set clock, pay = adventure.clock, adventure.pay %}

{% component step(number, title) %}
<column gap="xs">
  {{ parts.numbered(number, title) }}
  <text style="small">{{ caller() }}</text>
</column>
{% endcomponent %}

{% block body %}
<column grow="1">
  <art name="crime" of="{{ mystery.title }}" style="case-banner"/>
  <column style="read-aloud" pad="l xl" gap="xs">
    <text style="lead" font="body-italic" min="small">{{ mystery.hook }}</text>
    <h2>{{ mystery.question }}</h2>
  </column>
</column>

<row gap="l" valign="middle" pad="xs 0 s" keep="whole">
  <art name="portrait" of="{{ case.culprit.portrait }}" style="culprit-face"/>
  <column gap="xs">
    {{ parts.heading("It was " ~ case.culprit.name ~ ", the " ~ case.culprit.role) }}
    {{ parts.rule("Why.", mystery.motive, "small") }}
    {{ parts.rule("How.", case.method, "small") }}
    <text style="small">
      <b>The lie.</b> {{ case.liar }}’s account of the evening is false.
      {{ (case.clues | selectattr("topic", "eq", "check") | first).means }}
      {{ "The lie covers the plotting." if case.liar == case.culprit.name else "The lie covers only a secret." }}
    </text>
  </column>
</row>

<column gap="m" pad="0 0 s">
  {{ parts.bar("How to run it†", sleuth.shape_name(adventure.shape) ~ ", in " ~ clock.bells ~ " bells") }}
  <{{ "column" if large_print else "row" }} gap="xl">
    {% call step(1, "Begin") %}
      Cut out the suspect, clue and riddle cards, and hide them. Lay down the map, read the opening, and pay each
      character {{ pay.advance }} sp in advance. Play bell 1 at spot 1.
      {% if boss_ranks(adventure.district) %}
      An event card of rank {{ boss_ranks(adventure.district) | listed("or") }} is a sub boss too: run any but
      {{ adventure.boss.name }} from the Referee’s notes.
      {% endif %}
    {% endcall %}
    {% call step(2, "Each bell") %}
      The party goes together to any one spot. Cross off the bell, describe the spot, <b>play one event card</b>, then
      hand over what is there, with no roll. A clue or suspect card earns the party {{ pay.card }} sp; a clue or riddle
      earns the Lorekeeper {{ rules.lore.gain | counted("point") }}.
    {% endcall %}
    {% call step(3, sleuth.shape_name(adventure.shape)) %}
      The players are told: <i>{{ sleuth.shape_rules(adventure) }}</i>
      {% if adventure.shape == "trail" %}
      Any spot but the next stop is empty for now; after one wrong guess, a passer-by points the way.
      {% elif adventure.shape == "gathering" %}
      Coming back to spot 1 takes a bell and a card. Say who starts at the sight of each clue.
      {% elif adventure.shape == "race" %}
      After its bell a clue is gone, and only a witness can make up for it.
      {% elif adventure.shape == "trial" %}
      In court, each bell’s event card is an uproar in the gallery.
      {% else %}
      A party that happens on a clue without its lead still finds it.
      {% endif %}
    {% endcall %}
  </{{ "column" if large_print else "row" }}>
</column>

<grid cols="{{ 1 if large_print else 3 }}" gap="xl" keep="whole">
  {% for beat in clock.beats %}
  <column gap="xs">
    {{ sleuth.bell(beat) }}
    {{ parts.read_aloud(mystery.clock[loop.index0], "small") }}
    {% if loop.last %}
    <text style="small">
      After its event, play a <b>Setback:</b> double damage for the next d{{ rules.setback_die }} events.
    </text>
    {% endif %}
  </column>
  {% endfor %}
  <column gap="xs">
    {{ sleuth.bell(clock.bells) }}
    <text style="small">
      The last before {{ mystery.deadline }}. The party may accuse someone at any time, and must by now:
      turn to <b>“The accusation”.</b>
    </text>
  </column>
</grid>
{% if adventure.risk %}
{% set risk = adventure.risk %}
<text style="small">
  <b color="accent">What to expect.</b> A character {{ sleuth.how_often(risk.fell) }} drops to 0 HP.
  {% if risk.wiped_out >= 0.02 %}The whole party {{ sleuth.how_often(risk.wiped_out) }} falls.{% endif %}
  Someone {{ sleuth.how_often(risk.good_by_midgame) }} has Good gear by bell {{ clock.midgame }}.
</text>
{% endif %}
{% endblock %}
