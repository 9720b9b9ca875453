{% extends "shared/start.xml" %}
{% set most = cool_levels | last %}
{% block needs %}
{{ most.check }} (two in their own colour, as the natural dice) and {{ most.damage }}, to share
{%- endblock %}
{% block steps %}
{% call common.step(1) %}
  <b>Beforehand (15 minutes).</b> You are the QM, who runs the game. Read “How to play”, the first page of the QM’s
  guide and the mission. You never roll: you name a pair of attributes and a threshold (the total to reach), and the
  player rolls.
{% endcall %}
{% call common.step(2) %}
  <b>Meet the team (15 minutes).</b> Give each player a sheet, its tent and the cards for the Dust on it. Each shows
  off their weapon and Semblance. Put the Pause card in the middle, and say that anyone may tap it.
{% endcall %}
{% call common.step(3) %}
  <b>Teach (10 minutes).</b> Read “Checks”, “The Rule of Cool” and the example aloud. Put the Rule of Cool marker
  at 0 on the tracker, the last page of the paper.
{% endcall %}
{% call common.step(4) %}
  <b>The mission’s first two scenes (70 minutes), then a break.</b> Read out what has a bar beside it. Pose each
  check as a problem, and accept any pair that a good idea justifies.
{% endcall %}
{% call common.step(5) %}
  <b>For each fight,</b> stand the standees on its map, lay out the enemy cards, and show the players “Running the
  fights”. Tell them that they need stunts to win.
{% endcall %}
{% call common.step(6) %}
  <b>The showdown (70 minutes).</b> The villain has a card for each phase. Tick the clock where all can see. Read the
  “Success” ending if the last phase ends in time, or else “Failure”.
{% endcall %}
{% endblock %}
