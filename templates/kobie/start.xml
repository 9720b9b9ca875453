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
  Fill in the top of “Our world” together. Ring the same world on “Today’s quests”, or add yours in its last row.
{% endcall %}
{% call common.timed_step(45, "Play a quest", "story") %}
  Read the first quest’s page from the top. Pass the “Your scene” token on at each scene: its holder reads it out and
  asks, “What do you do?” Anyone with a plan may roll. For more mishaps, see the last page of “Dice tables”.
{% endcall %}
{% call common.timed_step(105, "Take a break, then play the other two quests", "rocks") %}
  Rocks stay where they are.
{% endcall %}
{% call common.timed_step(10, "Finish", "medal") %}
  Each player tells what their kobie is famous for now. Vote for “Best excuse” and “Finest flop”.
  {{ "To play again, note who kept what on “After the game”." if at_a_convention is not defined }}
{% endcall %}
{% endblock %}
