{% extends "shared/start.xml" %}
{% block needs %}one d{{ rules.die }}. Crayons do no harm{% endblock %}
{% block steps %}
{% call common.step(1) %}<b>Deal out kobies (5 minutes).</b> Give everyone a sheet, its tent and {{ rules.starting_rocks | counted("rock") }}. Each introduces their kobie, Failure first. There is no game master: you host, and to play too, fill in a blank from the dice tables.{% endcall %}
{% call common.step(2) %}<b>Teach (5 minutes).</b> Read “Trying something” and the example on the rules page aloud. Put the mat and the Pause card in the middle, and say that anyone may tap it.{% endcall %}
{% call common.step(3) %}<b>Agree a world (10 minutes)</b> on the world sheet.{% endcall %}
{% call common.step(4) %}<b>Play a quest (45 minutes).</b> Read its goal, place and who asks. Describe the first obstacle and say, “What do you do?” Roll whenever failing would be funny. Pass “Your scene” on for each new obstacle, and spring the twist after the second. Out of ideas? Roll on “And then it goes wrong”.{% endcall %}
{% call common.step(5) %}<b>Take a break, then play the other two quests.</b> Rocks stay where they are.{% endcall %}
{% call common.step(6) %}<b>Finish (10 minutes).</b> Each player tells what their kobie is famous for now.{% endcall %}
{% endblock %}
