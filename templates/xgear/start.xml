{% extends "shared/start.xml" %}
{% block needs %}
a d{{ rules.die }} each, {{ rules.fate_dice }}d{{ rules.fate_die }} and a d{{ bad_fate | length }}
{%- endblock %}
{% block steps %}
{% call common.timed_step(15, "Beforehand", "lorekeepers-book") %}
  You are the Referee. Read “How to play”, the adventure and “Running a sub boss”. Shuffle the 52 event cards. Hide
  the loot, extras and sub bosses, and the suspect, clue and riddle cards, which are printed with the
  {{ "tents" if at_a_convention is defined else "tokens" }}.
{% endcall %}
{% call common.timed_step(10, "Deal out characters", "bursting-pack") %}
  Each player gets a sheet{{ " and its tent" if at_a_convention is defined else ", its tent and its gear cards" }}.
  {% for c in party if c.lorekeeper %}{{ c.name }} takes the Lorekeeper card. {% endfor %}
  “Healer” marks who has the gear to heal. Put the Pause card in the middle: anyone may tap it.
{% endcall %}
{% call common.timed_step(10, "Teach", "d20") %}
  Read “Making a test” and the example aloud. Have everyone try one test for fun, and insist on hearing how the gear
  helps.
{% endcall %}
{% call common.timed_step(120, "Investigate, with a break", "city-map") %}
  Read the adventure’s opening and lay down the map. At each bell, turn an event card, then hand over what is listed
  at that spot. Mark damage on the “Party tracker”. The second vendor is at the same spot as the first.
{% endcall %}
{% call common.timed_step(30, "Finish", "sub-boss") %}
  When they accuse someone, or the last bell rings, turn to “The accusation”. Short of time? Turn an event card only
  at every second bell.{{ " To play again, fill in “After the game”." if at_a_convention is not defined }}
{% endcall %}
{% endblock %}
