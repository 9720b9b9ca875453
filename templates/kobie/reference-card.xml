{# The rules in fewer words than topics.xml, since the picture keeps its half of the card. #}
{% extends "kobie/card.xml" %}
{% import "kobie/topics.xml" as topics %}
{% set title, color = topics.titles[topic], "good" %}
{% set share = 0.36 if face.is_tight else 0.46 %}

{% macro line() %}
<text style="card-text" size="{{ 'note' if face.is_tight else 'body' }}">{{ caller() }}</text>
{% endmacro %}

{% block window %}<layer><art name="stage" of="{{ topics.spots[topic] }}" style="window"/></layer>{% endblock %}

{% block body %}
{% if topic == "turn" %}
<column>
  {% call line() %}<b color="good">1 Say</b> what your kobie tries.{% endcall %}
  {% call line() %}<b color="good">2 Agree</b> a Difficulty Rating.{% endcall %}
  {% call line() %}<b color="good">3 Spend rocks,</b> for or against.{% endcall %}
  {% call line() %}<b color="good">4 Roll</b> the d{{ rules.die }}.{% endcall %}
  {% call line() %}<b color="good">5 Pass on</b> the spent rocks.{% endcall %}
  {% call line() %}<b color="good">6 Tell</b> what happens next.{% endcall %}
</column>
{% elif topic == "rating" %}
  {% call line() %}Skills <b>argue</b> the rating up or down.{% endcall %}
  {% call line() %}<b>Stuck?</b> All show a number, and you take the middle one.†{% endcall %}
  {% call line() %}
    {% for rung in ladder %}
    {{ rung.name }}&#160;<b color="good">{{ rung.number }}</b>{{ ", " if not loop.last }}{% endfor %}
  {% endcall %}
{% elif topic == "rocks" %}
  {% call line() %}You start with <b>{{ rules.starting_rocks }}</b>. Spend any number before the roll.{% endcall %}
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
