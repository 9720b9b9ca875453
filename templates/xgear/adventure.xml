{% extends "shared/handout.xml" %}
{% set mystery = adventure.mystery %}
{% set boss = adventure.boss %}
{% set risk = adventure.risk %}
{% set culprit = adventure.whodunit.culprit %}
{% set title = mystery.title %}
{% set subtitle = "For the Referee’s eyes only. Read the shaded words aloud." %}
{% set zoom = 1.2 %}

{% block body %}
{{ parts.read_aloud(mystery.hook) }}
<row gap="l">
  <text style="outline rules" stroke="accent" line="medium">
    <b>The truth.</b> It was <b>{{ culprit.name }},</b> the {{ culprit.role }}. {{ mystery.motive }}
    Only all {{ adventure.whodunit.clues | length }} clues together prove it.
  </text>
  <text style="outline rules">
    <b>The risk.</b> In {{ risk.runs }} simulated runs of this party of {{ risk.characters | length }} through
    {{ risk.cards }} cards, <b>{{ risk.fell | percent }}</b> of characters reached 0 HP, and
    {{ risk.wiped_out | percent }} of parties were wiped out. Riddles and the last fight add to that.
  </text>
</row>
<text style="rules">
  <b>How it goes.</b> The party starts at spot 1 and follows the streets as it likes. At each new spot, describe it,
  <b>turn one event card</b>, then play what is listed here. A riddle yields to the right answer or a Luck test; the
  hint is free after a wrong guess. Clues need no roll. Whoever the party accuses bolts for spot
  {{ adventure.spots | length }}, and the finale begins.
  {% if boss_ranks(adventure.district) %}
  Here <b>any event card of rank {{ boss_ranks(adventure.district) | listed("or") }} is a sub boss too:</b>
  take a sub boss card other than {{ boss.name }}, and follow “Running a sub boss” on the Referee’s screen.
  {% endif %}
</text>

<flow gap="m">
  {% for spot in adventure.spots %}
  <column gap="xs" keep="whole">
    <row style="ledger" line="thin" gap="m" valign="middle" pad="0 0 xs">
      <text style="badge" w="title" h="xl" size="small">{{ spot.number }}</text>
      <h2 color="ink" lines="1">{{ spot.name }}</h2>
    </row>
    <text style="rules"><i>{{ spot.text }}</i></text>
    {% if spot.vendor %}
    <text style="rules">
      <b>Vendor.</b> {{ adventure.vendor.name }}, kept by {{ adventure.vendor.keeper }}. Hand over its page.
    </text>
    {% endif %}
    {% for suspect in spot.suspects %}
    <text style="rules">
      <b>Suspect: {{ suspect.name }},</b> {{ suspect.role }}. {{ suspect.manner }} “{{ suspect.excuse }}”
    </text>
    {% endfor %}
    {% if spot.clue %}
    {{ parts.read_aloud(spot.clue.text, "small") }}
    <text style="rules"><b>Clue ({{ spot.clue.trait | lower }}):</b> {{ spot.clue.means | lower }}.</text>
    {% endif %}
    {% if spot.riddle %}
    <text style="rules"><b>A strongbox</b> has a riddle on its lid.</text>
    {{ parts.read_aloud(spot.riddle.question, "small") }}
    <text style="rules">
      <b>Answer: {{ spot.riddle.answer }}.</b> Hint: {{ spot.riddle.hint }} By Luck: {{ spot.riddle.luck }}
    </text>
    <text style="rules">Inside: {{ parts.item_line(spot.loot) }}</text>
    {% endif %}
    {% if loop.last %}
    <text style="rules"><b>The sub boss</b> appears here only once someone is accused.</text>
    {% endif %}
  </column>
  {% endfor %}
</flow>

<column style="section">
  {{ parts.heading(boss.name, "The sub boss†" if adventure.district == districts | first else "The sub boss") }}
  {{ parts.read_aloud([boss.text, boss.question, adventure.weak_spot.clue] | join(" ")) }}
  <text style="rules">
    Offer the choice: {{ boss.locations | map(attribute="name") | map("lower") | listed("or") }}.
    The answer is <b>{{ adventure.weak_spot.name | lower }}</b>. Turn an event card (turn again on Fate).
    Each guesser makes its rolls, and the right guess wins even on a miss, though Weaponry still repeats.
    The first to miss at a wrong location rolls on Bad Fate, on the Referee’s screen.†
  </text>
</column>
<column style="section">
  {{ parts.heading("The ending") }}
  <text style="rules">
    <b>If they name {{ culprit.name }}.</b> {{ mystery.ending }} Their reward: {{ parts.item_line(adventure.reward) }}
  </text>
  <text style="rules"><b>If they name anyone else.</b> {{ mystery.failure }}</text>
</column>
<lines style="notes" count="0"/>
{% endblock %}
