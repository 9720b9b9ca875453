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
  <b>The approach (40 minutes).</b> Read out the mission’s shaded briefing. Pose each check as a problem, and accept
  any pair that a good idea justifies.
{% endcall %}
{% call common.step(5) %}
  <b>The skirmish (40 minutes), then a break.</b> Lay out this scene’s enemy cards, and follow the tracker’s turn
  order. Distances are rough: next to, a move away or far. Describe the scenery, and award Cool for using it.
{% endcall %}
{% call common.step(6) %}
  <b>The showdown (60 minutes).</b> Cool starts at 0 again. Spring the twist when the lead enemy is at half Health.
  Read the “Success” ending if the team meets the goal, or else “Failure”.
{% endcall %}
{% endblock %}
