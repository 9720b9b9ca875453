{% extends "shared/start.xml" %}
{% set most = cool_levels | last %}
{% block needs %}
{{ most.check }} (two in their own colour, as the natural dice) and {{ most.damage }}, to share
{%- endblock %}
{% block steps %}
{% call common.timed_step(15, "Beforehand", "checks") %}
  You are the QM, who runs the game. Read “How to play”, the first page of the QM’s guide and the mission. You never
  roll: name a pair of attributes and a threshold (the total to reach), and the player rolls.
{% endcall %}
{% call common.timed_step(15, "Meet the team", "semblance") %}
  Give each player a sheet, its tent and the cards for the Dust on it. Each shows off their weapon and Semblance.
  Put the Pause card in the middle: anyone may tap it.
{% endcall %}
{% call common.timed_step(10, "Teach", "cool") %}
  Read “Checks”, “The Rule of Cool” and the example aloud. Put the Rule of Cool marker at 0 on the team’s tracker.
  Keep “Your turn”, “Attacking” and “Defending” until the first fight.
{% endcall %}
{% call common.timed_step(70, "The first two scenes, then a break", "attack") %}
  Read out what has a bar beside it. Pose each check as a problem, and accept any pair that a good idea justifies.
  For a fight, set out its map, standees and cards, and show “Running the fights”: they need stunts to win.
  Where it differs from the QM’s guide, follow it.
{% endcall %}
{% call common.timed_step(70, "The showdown", "charge") %}
  The villain has a card for each phase. Its clock is the row of rounds on the map. Read the “Success” ending if
  the last phase ends in time, or else “Failure”.
  {{ "To play again, fill in “After the game”." if at_a_convention is not defined }}
{% endcall %}
{% endblock %}
