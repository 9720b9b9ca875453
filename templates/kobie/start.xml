{% extends "shared/start.xml" %}
{% set zoom = 1 %}

{# Use with call: the body is the step's text. #}
{% component step(minutes, name, drawing) %}
<column style="step-card">
  <column style="step-window">
    <layer><art name="stage" of="{{ drawing }}" style="window"/></layer>
  </column>
  <row style="scene-band" gap="s" pad="xs m xxs">
    <h2 style="quest-heading" color="paper">{{ name }}</h2>
    <text style="strong" size="small" color="sun-tint" w="fit">{{ minutes }} min</text>
  </row>
  <text style="small" pad="s m m">{{ caller() }}</text>
</column>
{% endcomponent %}

{% component bring() %}
<row gap="m" valign="top" pad="0 l">
  <ticks cell="small" w="fit" pad="xxs 0 0" fill="paper"/><text style="small">{{ caller() }}</text>
</row>
{% endcomponent %}

{% component list_heading(words, color) %}
<h2 style="quest-heading" color="paper" fill="{{ color }}" pad="s l xs">{{ words }}</h2>
{% endcomponent %}

{% block body %}
<row gap="l">
  <column style="list-panel" stroke="sky" w="2*" gap="0">
    {{ list_heading("Hand out the paper", "sky") }}
    <table widths="poster 5* 5*" zebra="sky-tint" grow="1">
      <head stroke="none"><th pad="xs 0 xs l">PDF pages</th><th>What</th><th>For whom</th></head>
      {% for part in contents %}
      <tr stroke="none" grow="1">
        <td size="small" pad="xs 0 xs l">{{ common.page_span(part.first, part.last) }}</td>
        <td style="strong" size="small" pad="xs s">{{ part.title }}</td>
        <td size="small" pad="xs s">{{ part.purpose }}</td>
      </tr>
      {% endfor %}
    </table>
  </column>
  <column style="list-panel" stroke="plum" fill="plum-tint" gap="xs" pad="0 0 s">
    {{ list_heading("Cut out and bring", "plum") }}
    <text style="label" color="plum" pad="s l 0">Cards: cut at the crosses</text>
    {% for deck in decks %}{% call bring() %}{{ deck.title }} ({{ deck.cards }}){% endcall %}{% endfor %}
    <text style="label" color="plum" pad="s l 0">Cut on dashes, fold on dots</text>
    {% call bring() %}Tents and tokens{% endcall %}
    <text style="label" color="plum" pad="s l 0">Bring</text>
    {% call bring() %}
      Pencils, an eraser and {% block needs %}one d{{ rules.die }}. Crayons do no harm{% endblock %}.
    {% endcall %}
  </column>
</row>
<h2 pad="s 0 0">Run the game</h2>
{% block steps %}
<grid cols="{{ 1 if large_print else 3 }}" gap="l" grow="{{ 0 if large_print else 1 }}">
  {% call step(5, "1. Deal out kobies", "friends") %}
    Give everyone a sheet, its tent and {{ rules.starting_rocks | counted("rock") }}.
    Each introduces their kobie, Failure first. There is no game master: you are the Host. To play too, fill in a
    blank sheet from “Dice tables”.
  {% endcall %}
  {% call step(5, "2. Teach", "roll") %}
    From “How to play”, read out “Trying something”, “Special rocks” and the example. Put the mat and its flag in the
    middle, with the Pause card, which anyone may tap.
  {% endcall %}
  {% call step(10, "3. Agree a world", "world") %}
    Fill in the top of “Our world” together. Ring the same world on “Today’s quests”, or add yours in its last row.
  {% endcall %}
  {% call step(45, "4. Play a quest", "story") %}
    Read the first quest’s page from the top. Pass the “Your scene” token on at each scene: its holder reads it out and
    asks, “What do you do?” Anyone with a plan may roll. For more mishaps, see the last page of “Dice tables”.
  {% endcall %}
  {% call step(105, "5. Two more quests", "rocks") %}
    Take a break first. Then play the other two pages in the same way. Rocks stay where they are.
  {% endcall %}
  {% call step(10, "6. Finish", "medal") %}
    Each player tells what their kobie is famous for now. Vote for “Best excuse” and “Finest flop”.
    {{ "To play again, note who kept what on “After the game”." if at_a_convention is not defined }}
  {% endcall %}
</grid>
{% endblock %}
{% endblock %}
