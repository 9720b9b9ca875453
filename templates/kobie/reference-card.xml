{# The rules in fewer words than topics.xml, since the picture keeps its half of the card. #}
{% extends "kobie/card.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title, color = topics.titles[topic], "good" %}
{% set share = 0.36 if face.is_tight else 0.46 %}

{% macro line() %}
<text style="card-text" size="{{ 'note' if face.is_tight else 'body' }}">{{ caller() }}</text>
{% endmacro %}

{# Numbers hang in layers, since a row would wrap on a narrow card. #}
{% macro step(number, verb) %}
{% set words = caller() %}
<column pad="0 0 0 {{ 'l' if face.is_tight else 'subhead' }}">
  <layer>{% call line() %}<b color="accent">{{ number }}</b>{% endcall %}</layer>
  {% call line() %}<b color="good">{{ verb }}</b> {{ words }}{% endcall %}
</column>
{% endmacro %}

{% block window %}<layer><art name="stage" of="{{ topics.spots[topic] }}" style="window"/></layer>{% endblock %}

{% block body %}
{% if topic == "turn" %}
<column>
  {% call step(1, "Say") %}what your kobie tries.{% endcall %}
  {% call step(2, "Agree") %}a Difficulty Rating.{% endcall %}
  {% call step(3, "Spend rocks,") %}for or against.{% endcall %}
  {% call step(4, "Roll") %}the d{{ rules.die }}.{% endcall %}
  {% call step(5, "Pass on") %}the spent rocks.{% endcall %}
  {% call step(6, "Tell") %}what happens next.{% endcall %}
</column>
{% elif topic == "rating" %}
  <table widths="{{ '4* 6* 4* 5*' if face.is_tight else '* * * *' }}">
    <tr stroke="none">
      {% for rung in ladder %}
      {% set color = loop.cycle("good", "sky", "accent", "bad") %}
      <column fill="{{ color }}-tint" radius="s" stroke="paper" line="medium" pad="xxs 0">
        <text style="stone-number solid" size="{{ 'body' if face.is_tight else 'heading' }}" color="{{ color }}">
          {{ rung.number }}
        </text>
        <text style="caption" color="{{ color }}" align="center">{{ rung.name }}</text>
      </column>
      {% endfor %}
    </tr>
  </table>
  {% call line() %}Skills <b>argue</b> it up or down. <b>Stuck?</b> All show a number: take the middle.†{% endcall %}
{% elif topic == "rocks" %}
  {% call line() %}Start with <b>{{ rules.starting_rocks }}</b>. Spend any, then roll.{% endcall %}
  {% call line() %}Bid openly, with no taking back.†{% endcall %}
  {% call line() %}1 or less is certain; over {{ rules.die }}, impossible.{% endcall %}
{% elif topic == "passing" %}
  {% call line() %}Win or lose, pass them one at a time. Nobody who spent can receive.{% endcall %}
  {% call line() %}<b>If all spent,</b> they wait in the pot until someone spends none.†{% endcall %}
{% else %}
  {% call line() %}Anyone may set a scene or add to it.{% endcall %}
  {% call line() %}<b>On a failure,</b> someone else tells what goes wrong. Try another way.†{% endcall %}
{% endif %}
{% if topic != "turn" %}<text style="fine">† Our house rule.</text>{% endif %}
{% endblock %}

{% block foot %}
<text style="motto" h="title" valign="middle">
  {{ {
    "turn": "d%d: meet or beat it" | format(rules.die),
    "rating": "Agree it together",
    "rocks": "Yours −%d · Theirs +%d" | format(rules.rock_shift, rules.rock_shift),
    "passing": "To whoever has fewest",
    "story": "Nobody is in charge",
  }[topic] }}
</text>
{% endblock %}
