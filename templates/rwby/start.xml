{% extends "shared/start.xml" %}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set most = cool_levels | last %}

{# Use with call: the body is the step's text. #}
{% component step(minutes, name) %}
<row style="ruled" gap="l" valign="middle" pad="xs 0 s" keep="whole">
  <text style="step-time">{{ minutes }} min</text>
  <text style="small"><b>{{ name }}.</b> {{ caller() }}</text>
</row>
{% endcomponent %}

{% component bring() %}
<row gap="m" valign="top"><ticks cell="small" w="fit" pad="xxs 0 0"/><text style="small">{{ caller() }}</text></row>
{% endcomponent %}

{% block body %}
{% set dusts %}
{%- for member in party -%}
{{ sheet(member).mods | selectattr("dust") | map(attribute="dust.color") | first | default("") }},
{%- endfor -%}
{% endset %}
<art name="table-top" color="accent" large="skip"
     of="{{ dusts }};{{ showdown_of(story_picture | default('wolf'), party) }}"/>
<row gap="xxl">
  <column style="section" w="3*" gap="xs">
    {{ parts.heading("Hand out the paper") }}
    <table widths="spot 3* 4*">
      <head><th pad="xs 0">PDF pages</th><th>What</th><th>For whom</th></head>
      {% for part in contents %}
      <tr>
        <td style="strong" size="small" pad="xs 0">{{ common.page_span(part.first, part.last) }}</td>
        <td size="small" pad="xs s">{{ part.title }}</td>
        <td size="small" pad="xs 0 xs s">{{ part.purpose }}</td>
      </tr>
      {% endfor %}
    </table>
  </column>
  <column style="section" w="2*" gap="xs">
    {{ parts.heading("Cut out and bring") }}
    <text style="label" pad="xs 0 0">Cards: cut at the crosses</text>
    {% for deck in decks %}{% call bring() %}{{ deck.title }} ({{ deck.cards }}){% endcall %}{% endfor %}
    <text style="label" pad="s 0 0">Cut on dashes, fold on dots</text>
    {% call bring() %}Tents and tokens{% endcall %}
    <text style="label" pad="s 0 0">Bring</text>
    {% call bring() %}
      Pencils, an eraser and {% block needs %}dice to share: {{ most.check }} (two in their own colour, as the natural
      dice) and {{ most.damage }}{% endblock %}.
    {% endcall %}
  </column>
</row>
<column gap="xs">
  {{ parts.heading("Run the game") }}
  {% block steps %}
  {% call step(15, "Beforehand") %}
    You are the QM, who runs the game. Read “How to play”, the first page of the QM’s guide and the mission. You never
    roll: name a pair of attributes and a threshold (the total to reach), and the player rolls.
  {% endcall %}
  {% call step(15, "Meet the team") %}
    Give each player a sheet, its tent and the cards for the Dust on it. Each shows off their weapon and Semblance.
    Put the Pause card in the middle: anyone may tap it.
  {% endcall %}
  {% call step(10, "Teach") %}
    Read “Checks”, “The Rule of Cool” and the example aloud. Put the Rule of Cool marker at 0 on the team’s tracker.
    Keep “Your turn”, “Attacking” and “Defending” until the first fight.
  {% endcall %}
  {% call step(70, "The first two scenes, then a break") %}
    Read out what has a bar beside it. Pose each check as a problem, and accept any pair that a good idea justifies.
    For a fight, set out its map, standees and cards, and show “Running the fights”: they need stunts to win.
    Where it differs from the QM’s guide, follow it.
  {% endcall %}
  {% call step(70, "The showdown") %}
    The villain has a card for each phase. Its clock is the row of rounds on the map. Read the “Success” ending if
    the last phase ends in time, or else “Failure”.
    {{ "To play again, fill in “After the game”." if at_a_convention is not defined }}
  {% endcall %}
  {% endblock %}
</column>
{% endblock %}
