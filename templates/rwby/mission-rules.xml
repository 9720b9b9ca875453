{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}
{% import "rwby/diagrams.xml" as figures %}
{% set title = "Running the fights" %}
{% set subtitle = "House rules† to add to “How to play”. Show them to the players." %}
{% set zoom = 1.08 %}
{% set across = 1 if large_print else 2 %}

{% component pictured(art, of, words, size="banner") %}
<column align="center" gap="xs">
  <art name="{{ art }}" of="{{ of }}" w="{{ size }}" h="{{ size }}"/>
  <text style="fine solid strong" color="ink" align="center">{{ words }}</text>
</column>
{% endcomponent %}

{% block body %}
<column style="section" gap="m">
  {{ parts.heading("Every fight") }}
  <grid cols="{{ 1 if large_print else 3 }}" gap="xl">
    <column gap="m">
      <column style="diagram"><art name="battle-mark" of="reach" fit="cover" h="tiny" grow="1"/></column>
      {% call own.titled("", "The map") %}
        A square is {{ rules.move }} ft, or <b>one move</b>, diagonals too. Touching squares (pink) are in
        <b>melee reach</b>. Scenery blocks nobody. Only a shot or a counter-attack reaches a flier, unless it is Held.
      {% endcall %}
    </column>
    <column gap="m">
      <row style="diagram" pad="0 s" gap="0">
        {{ pictured("battle-marker", file.skirmish.hunter_marker, "1. Hunters") }}{{ figures.arrow() }}
        {{ pictured("battle-marker", "villain|" ~ enemy_numbers(file.boss).picture, "2. Villain") }}
        {{ figures.arrow() }}
        {{ pictured("battle-marker", "enemy|" ~ enemy_numbers(file.reserve).picture, "3. The rest") }}
      </row>
      {% call own.titled("", "A round") %}
        Hunters go by WIL, highest first, then the villain, then the rest. In an <b>ambush</b> the enemies always go
        first. Then tick off a round on the map. A status ends after that enemy’s next turn.
      {% endcall %}
    </column>
    <column gap="m">
      <row style="diagram" pad="0 l" gap="s">
        {{ pictured("battle-prop", "concert-grand", "Use the scenery", "spot") }}{{ figures.arrow() }}
        {{ pictured("token", "cool", "Gain Cool", "spot") }}
      </row>
      {% call own.titled("", "Stunts win fights") %}
        Spend an action, use the scenery, and roll any pair that fits against <b>{{ file.numbers.stunt }}</b>.
        A round’s first success gives <b>a level of Cool</b> from the next round, up to {{ rules.soft_cap }};
        only the QM awards more.
        Each try needs a new idea. Cool adds to defense rolls too.
      {% endcall %}
    </column>
    {% call own.titled("aura", "Setting up") %}
      Refill Aura, Health and Capacity, set Cool to 0, then pay for any failed checks since the last fight.
      Stand everyone on the map’s marks. Any extra enemy enters at the top.
    {% endcall %}
    {% call own.titled("melee", "Enemies") %}
      They move up to {{ file.numbers.enemy_moves }} squares and attack once, with their Special in even rounds.
      Share the attacks round the team. One marked “ranged” cannot be parried, and reaches anyone in sight
      unless it gives a distance.
    {% endcall %}
    {% call own.titled("crest", "Hunters") %}
      One who is knocked down, caught, disarmed or thrown aside can always recover by giving up one action
      on their next turn. A counter-attack at range costs a shot.
    {% endcall %}
  </grid>
</column>
<column style="section" gap="m">
  {{ parts.heading("The villain") }}
  <row gap="l" valign="middle">
    <art name="enemy-standee" of="{{ enemy_numbers(file.boss).picture }}|{{ file.showdown.ground }}|0.75"
         src="{{ enemy_numbers(file.boss).file }}" w="seal" cut="m" clip="true" large="skip"/>
    <grid cols="{{ across }}" gap="l">
      {% call own.titled("health", "Phases") %}
        When a phase’s Health is gone, spare damage and statuses are lost, as are any attacks left in the villain’s
        turn. Read out the next phase: it uses its Special at once. After the last, the rest flee.
      {% endcall %}
      {% call own.titled("shield", "Hard to stop") %}
        It is never dispatched outright: take a lesser reward. Staggered or Stunned costs it one attack, but never its
        only one. Crippled and Cleaved count once a phase.
      {% endcall %}
    </grid>
  </row>
</column>
<column gap="s">
  {{ parts.heading("Semblances in a fight", "In place of an attack, against " ~ file.numbers.semblance ~ ".") }}
  <text style="small">
    Each works once in the first fight, and once in each of the villain’s phases. A failure costs
    {{ rules.failed_semblance_cost }} Aura, and may be tried again.
  </text>
  <grid cols="{{ across }}" gap="m">
    {% for move in file.moves %}
    {% set sheet = move.sheet %}
    <row style="plate" gap="m" pad="s m" valign="top" keep="whole">
      {{ parts.head(sheet, "spot") }}
      <column gap="xxs">
        <row gap="s" valign="bottom">
          <h2 size="subhead" lines="1" color="{{ sheet.accent }}">{{ sheet.semblance.name }}</h2>
          <text font="body-bold" w="fit">{{ sheet.semblance.dice }}</text>
        </row>
        <text style="small"><b>{{ sheet.name }}.</b> <i>{{ sheet.semblance_text if loop.length < 5 }}</i></text>
        <text style="small"><b>{{ move.use }}:</b> {{ move.text }}</text>
      </column>
    </row>
    {% endfor %}
  </grid>
</column>
{% endblock %}
