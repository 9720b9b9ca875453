{% extends "shared/start.xml" %}
{% block needs %}
a d{{ rules.die }} each, {{ rules.fate_dice }}d{{ rules.fate_die }} and a d{{ bad_fate | length }}
{%- endblock %}
{% block steps %}
{% call common.step(1) %}
  <b>Beforehand (15 minutes).</b> You are the Referee. Read “How to play”, the adventure and “Running a sub boss” on
  the Referee’s screen. Shuffle the 52 event cards. Cut out the suspect, clue and riddle cards, which follow the
  tokens. Keep them, the loot, the extras and the sub bosses out of sight.
{% endcall %}
{% call common.step(2) %}
  <b>Deal out characters (10 minutes).</b> Each player gets a sheet, its tent and the gear cards that bear its name.
  {% for c in party if c.lorekeeper %}{{ c.name }} takes the Lorekeeper card. {% endfor %}
  Whoever is marked Healer has the gear to try healing. Put the Pause card in the middle, and say that anyone may
  tap it.
{% endcall %}
{% call common.step(3) %}
  <b>Teach (10 minutes).</b> Read “Making a test” and the example aloud. Have everyone try one test for fun, and
  insist on hearing how the gear helps.
{% endcall %}
{% call common.step(4) %}
  <b>Investigate (2 hours, with a break).</b> Read out the adventure’s opening and lay down the map. At each
  bell, turn an event card and read it out, then hand over what the adventure lists at that spot. Mark damage on
  the “Party tracker”. Use the second vendor if they want more shopping.
{% endcall %}
{% call common.step(5) %}
  <b>Finish (30 minutes).</b> When they accuse someone, or the last bell rings, turn to the adventure’s finale. If time
  runs short, turn an event card only at every second bell.
{% endcall %}
{% endblock %}
