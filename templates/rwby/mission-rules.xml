{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}
{% set title = "Running the fights" %}
{% set subtitle = "House rules† to add to “How to play”. Show them to the players." %}
{% set zoom = 1.15 %}
{% set across = 1 if large_print else 2 %}

{% block body %}
<column style="section">
  {{ parts.heading("Every fight") }}
  <grid cols="{{ across }}" gap="m">
    {% call own.rule("aura", "Setting up.") %}
      Refill Aura, Health and Capacity, set Cool to 0, then pay for any failed checks since the last fight.
      Stand everyone on the map’s marks. Any extra enemy enters at the top.
    {% endcall %}
    {% call own.rule("cool", "Stunts win fights.") %}
      Spend an action, say how you use the scenery, and roll any pair that fits against
      <b>{{ file.numbers.stunt }}</b>. A round’s first success gives <b>a level of Cool</b> from the next round,
      up to {{ rules.soft_cap }}. Each try needs a new idea. Cool adds to defense rolls too.
    {% endcall %}
    {% call own.rule("die", "A round.") %}
      Hunters go by WIL, highest first, then the villain, then the other enemies. In an ambush the enemies always go
      first. Then tick off a round on the map. A status ends after that enemy’s next turn.
    {% endcall %}
    {% call own.rule("target", "The map.") %}
      A square is {{ rules.move }} ft, or one move, diagonals too. Touching squares are in melee reach. Scenery
      blocks nobody.
      Only a shot or a counter-attack reaches a flier, unless it is Held.
    {% endcall %}
    {% call own.rule("melee", "Enemies") %}
      move up to {{ file.numbers.enemy_moves }} squares and attack once, with their Special in even rounds.
      Share the attacks round the team. One marked “ranged” cannot be parried, and reaches anyone in sight
      unless it gives a distance.
    {% endcall %}
    {% call own.rule("held", "Hunters.") %}
      One who is knocked down, caught, disarmed or thrown aside can always recover by giving up one action
      on their next turn. A counter-attack at range costs a shot.
    {% endcall %}
  </grid>
</column>
<column style="section">
  {{ parts.heading("The villain") }}
  <grid cols="{{ across }}" gap="m">
    {% call own.rule("health", "Phases.") %}
      When a phase’s Health is gone, spare damage and statuses are lost, as are any attacks left in the villain’s turn.
      Read out the next phase: it uses its Special at once. After the last, the rest flee.
    {% endcall %}
    {% call own.rule("shield", "Hard to stop.") %}
      It is never dispatched outright: take a lesser reward. Staggered or Stunned costs it one attack, but never its
      only one. Crippled and Cleaved count once a phase.
    {% endcall %}
  </grid>
</column>
<column gap="s">
  {{ parts.heading("Semblances in a fight", "In place of an attack, against " ~ file.numbers.semblance ~ ".") }}
  <text style="rules">
    Each works once in the first fight, and once in each of the villain’s phases. A failure costs
    {{ rules.failed_semblance_cost }} Aura, and may be tried again. Say what it looks like.
  </text>
  <grid cols="{{ across }}" gap="m">
    {% for move in file.moves %}
    {% set sheet = move.sheet %}
    <row style="plate" gap="m" pad="m" valign="top" keep="whole">
      {{ parts.head(sheet, "spot") }}
      <column gap="xxs">
        <row gap="s" valign="bottom">
          <h2 size="subhead" lines="1" color="{{ sheet.accent }}">{{ sheet.semblance.name }}</h2>
          <text font="body-bold" w="fit">{{ sheet.semblance.dice }}</text>
        </row>
        <text style="small"><b>{{ sheet.name }}.</b> <i>{{ sheet.semblance_text if loop.length < 7 }}</i></text>
        <text style="rules"><b>{{ move.use }}:</b> {{ move.text }}</text>
      </column>
    </row>
    {% endfor %}
  </grid>
</column>
{# A bigger team's Semblances need the room, and the QM's guide has these too. #}
{% if file.moves | length <= game.table_size %}
<column style="section">{{ parts.heading("Statuses") }}{{ parts.status_key(3) }}</column>
{% endif %}
{% endblock %}
