{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set subtitle = "The case. Read aloud what has a bar beside it, or is in quotation marks." %}
{% set zoom = 1.15 %}
{% set mystery, case, proof = adventure.mystery, adventure.whodunit, adventure.proof %}
{% set clock, pay = adventure.clock, adventure.pay %}

{% block body %}
{{ parts.read_aloud(mystery.hook ~ " " ~ mystery.question) }}
<row style="outline" stroke="accent" line="medium" gap="l" valign="middle">
  <art name="portrait" of="{{ case.culprit.portrait }}" w="seal" large="skip"/>
  <column gap="xs">
    <h2>It was {{ case.culprit.name }}, the {{ case.culprit.role }}</h2>
    <text style="rules"><b>Why.</b> {{ mystery.motive }}</text>
    <text style="rules"><b>How.</b> {{ case.method }}</text>
    <text style="rules">
      <b>The lie.</b> {{ case.liar }}’s account of the evening is false.
      {{ (case.clues | selectattr("topic", "eq", "check") | first).means }}
      {{ "The lie covers the plotting." if case.liar == case.culprit.name else "The lie covers only a secret." }}
    </text>
  </column>
</row>

<column style="section">
  {{ parts.heading("How to run it†", sleuth.shape_name(adventure.shape) ~ ", in " ~ clock.bells ~ " bells") }}
  {% call common.step(1, "rules") %}
    <b>Begin.</b> Cut out the suspect, clue and riddle cards, and hide them. Lay down the map, read out the opening at
    the top, and pay each character {{ pay.advance }} sp in advance. Play bell 1 at spot 1.
  {% endcall %}
  {% call common.step(2, "rules") %}
    <b>Each bell,</b> the party goes together to any one spot. Cross off the bell, describe the spot, <b>play one event
    card</b>, then hand over what the next page lists there. Finding a card needs no roll. Each clue or suspect
    card earns the party {{ pay.card }} sp, and each clue or riddle earns the Lorekeeper
    {{ rules.lore.gain | counted("point") }}.
    Going to spot 2 only to shop takes no bell and no event; coins may be pooled.
    {% if boss_ranks(adventure.district) %}
    An event card of rank {{ boss_ranks(adventure.district) | listed("or") }} is a sub boss too: run any but
    {{ adventure.boss.name }} from the Referee’s screen.
    {% endif %}
  {% endcall %}
  {% call common.step(3, "rules") %}
    <b>{{ sleuth.shape_name(adventure.shape) }}.</b> The players are told: <i>{{ sleuth.shape_rules(adventure) }}</i>
    {% if adventure.shape == "trail" %}
    Read each description as a bystander’s glimpse of where a figure fled. Any spot but the next stop is empty for
    now; after one wrong guess, a passer-by points the way.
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
  {% call common.step(4, "rules") %}
    <b>The clock.</b>
    {% for beat in clock.beats %}At bell {{ beat }}, say: <i>“{{ mystery.clock[loop.index0] }}”</i> {% endfor %}
    After bell {{ clock.beats | last }}’s event, play a <b>Setback:</b> double damage for the next
    d{{ rules.setback_die }} events.
    Bell {{ clock.bells }} is the last before {{ mystery.deadline }}. The party may accuse someone at any time, and must
    by then: turn to “The accusation”. If they are stuck, a Lorekeeper’s question buys what one of their clues shows.
  {% endcall %}
</column>

<column style="section">
  {{ parts.heading("The clues", "Each needed fact can be found in two ways") }}
  <table widths="4* 7* 3*">
    <head><th>Card, and its spot</th><th>What it shows</th><th>Also told by</th></head>
    {% for clue in case.clues %}
    <tr>
      <td style="snug" size="small"><b>{{ clue.name }}</b> ({{ adventure.finds[clue.name].spot }})</td>
      <td style="snug" size="small">{{ clue.means }}</td>
      <td style="snug" size="small">
        {{ case.suspects | selectattr("topic", "eq", clue.topic) | map(attribute="name") | listed }}
      </td>
    </tr>
    {% endfor %}
  </table>
  <text style="rules" size="small">
    <b>Who is ruled out.</b>
    {% set knack = (case.clues | selectattr("topic", "eq", "knack") | first).facts[0].value %}
    {% set reasons = {"look": "the wrong look", "unable": "cannot " ~ knack, "alibi": "an alibi"} %}
    {% for name, tests in proof.cleared.items() %}
    <b>{{ name }}:</b> {% for test in tests %}{{ reasons[test] }}{{ "." if loop.last else "; " }}{% endfor %}
    {% endfor %}
  </text>
</column>
{% if adventure.risk %}
{% set risk = adventure.risk %}
<text style="small" color="muted">
  In {{ risk.runs }} simulated runs by this party, {{ risk.fell | percent }} of characters reached 0 HP,
  {{ risk.wiped_out | percent }} of parties were wiped out, and {{ risk.good_by_midgame | percent }} bought Good gear by
  bell {{ clock.midgame }}.
</text>
{% endif %}
{% endblock %}
