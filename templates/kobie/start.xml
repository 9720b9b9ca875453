{% extends "shared/start.xml" %}
{% block needs %}one d{{ rules.die }}. Crayons do no harm{% endblock %}
{% block steps %}
{% call common.step(1) %}
  <b>Deal out kobies (5 minutes).</b> Give everyone a sheet, its tent and {{ rules.starting_rocks | counted("rock") }}.
  Each introduces their kobie, Failure first. There is no game master: you are the Host. To play too, fill in a blank
  sheet from “Dice tables”.
{% endcall %}
{% call common.step(2) %}
  <b>Teach (5 minutes).</b> From “How to play”, read out “Trying something”, “Special rocks” and the example.
  Put the mat and its flag in the middle, with the Pause card, which anyone may tap.
{% endcall %}
{% call common.step(3) %}<b>Agree a world (10 minutes)</b> on the sheet headed “Our world”.{% endcall %}
{% call common.step(4) %}
  <b>Play a quest (45 minutes).</b> From “Today’s quests”, read out a goal, the place and who asks. Describe the first
  obstacle and say, “What do you do?” Roll whenever failing would be funny. Pass the “Your scene” marker on at each
  new obstacle: its holder describes it. Out of ideas? Roll on “And then it goes wrong”.
{% endcall %}
{% call common.step(5) %}<b>Take a break, then play the other two quests.</b> Rocks stay where they are.{% endcall %}
{% call common.step(6) %}
  <b>Finish (10 minutes).</b> Each player tells what their kobie is famous for now. Award “Best excuse” and
  “Finest flop”.
{% endcall %}
{% endblock %}
