{% extends "shared/start.xml" %}
{% block needs %}one d{{ rules.die }}. Crayons do no harm{% endblock %}
{% block steps %}
{% call common.timed_step(5, "Deal out kobies", "friends") %}
  Give everyone a sheet, its tent and {{ rules.starting_rocks | counted("rock") }}.
  Each introduces their kobie, Failure first. There is no game master: you are the Host. To play too, fill in a
  blank sheet from “Dice tables”.
{% endcall %}
{% call common.timed_step(5, "Teach", "roll") %}
  From “How to play”, read out “Trying something”, “Special rocks” and the example. Put the mat and its flag in the
  middle, with the Pause card, which anyone may tap.
{% endcall %}
{% call common.timed_step(10, "Agree a world", "world") %}
  Fill in the sheet headed “Our world” together.
{% endcall %}
{% call common.timed_step(45, "Play a quest", "story") %}
  Read one out from “Today’s quests”, and ask, “What do you do?” Roll whenever failing would be funny. Pass “Your
  scene” on at each obstacle: its holder describes it. Stuck? Roll on “And then it goes wrong”.
{% endcall %}
{% call common.timed_step(105, "Take a break, then play the other two quests", "rocks") %}
  Rocks stay where they are.
{% endcall %}
{% call common.timed_step(10, "Finish", "medal") %}
  Each player tells what their kobie is famous for now. Award “Best excuse” and “Finest flop”.
{% endcall %}
{% endblock %}
