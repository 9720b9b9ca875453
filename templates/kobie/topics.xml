{# The rules by topic, for the handouts and the back of a sheet. #}
{% import "shared/common.xml" as common %}

{% set titles = {
  "turn": "Trying something", "rating": "How hard is it?", "rocks": "Special rocks",
  "passing": "Where rocks go", "story": "Telling the story",
} %}
{% set spots = {"turn": "roll", "rating": "rating", "rocks": "rocks", "passing": "sharing", "story": "story"} %}
{% set icons = {"turn": "die", "rating": "speech", "rocks": "star", "passing": "swirl", "story": "heart"} %}

{% component heading(topic) %}
<row gap="m" valign="middle" keep="next">
  <art name="icon" of="{{ icons[topic] }}" w="title" color="accent"/>
  <h2 lines="1">{{ titles[topic] }}</h2>
</row>
{% endcomponent %}

{% component body(topic) %}
{% if topic == "turn" %}
  {% call common.step(1) %}<b>Say</b> what your kobie tries.{% endcall %}
  {% call common.step(2) %}<b>Agree</b> a Difficulty Rating. Everyone gets a say.{% endcall %}
  {% call common.step(3) %}<b>Spend rocks,</b> for or against.{% endcall %}
  {% call common.step(4) %}<b>Roll the d{{ rules.die }}.</b> The rating or more succeeds.{% endcall %}
  {% call common.step(5) %}<b>Pass on</b> the spent rocks.{% endcall %}
  {% call common.step(6) %}<b>Tell</b> what happens next.{% endcall %}
{% elif topic == "rating" %}
  <text>Skills have no numbers: they are arguments for a lower or higher rating. Start from here.†</text>
  <table widths="2* * *">
    {% for rung in ladder %}
    <tr>
      <td style="result strong">{{ rung.name }}</td>
      <td style="result">{{ rung.number }}+</td>
      <td style="result">{{ rung.chance | percent }}</td>
    </tr>
    {% endfor %}
  </table>
  <text>
    <b>Stuck for a minute?</b> All show a number. Take the middle one, or average the middle two and round up.†
  </text>
{% elif topic == "rocks" %}
  <text>
    You start with <b>{{ rules.starting_rocks }}</b>. Spend any number after the rating is agreed and before the roll.
  </text>
  <text>
    On your own roll, each is <b>−{{ rules.rock_shift }}</b>. On anyone else’s, each is <b>+{{ rules.rock_shift }}</b>.
  </text>
  <text>
    Bid openly until all pass, with no taking back.† A rating of 1 or less is certain; over {{ rules.die }} is
    impossible.
  </text>
{% elif topic == "passing" %}
  <text>Win or lose, spent rocks go one at a time to <b>whoever has fewest</b>. The spender settles ties.</text>
  <text>Nobody who spent on this roll can receive.</text>
  <text>
    <b>If everyone spent,</b> the rocks wait in the pot. Hand it out after the next roll on which someone spends none.
    Solo players use the pot too.†
  </text>
{% else %}
  <text>
    <b>Nobody is in charge.</b> Anyone may set a scene, speak for the world or add to it, at any time.
    Together you decide what is true.
  </text>
  <text><b>On a failure,</b> someone else tells of a complication, and you cannot try the same way twice.†</text>
  <text>A quest ends when it is won, or hilariously lost.†</text>
{% endif %}
{% endcomponent %}
