{% extends "shared/handout.xml" %}
{% set title = "Dice tables" %}
{% set subtitle = "Make a kobie or a quest with only the d" ~ rules.die ~ ". The lists are ours.†" %}
{% set zoom = 1.1 %}

{% component dice_table(headings, rows, widths, color, style, columns=none) %}
{% set shown = columns or range(headings | length) | list %}
<table widths="headline {{ widths }}" zebra="{{ color }}-tint" radius="l" clip="true">
  <head fill="{{ color }}" stroke="{{ color }}">
    <th color="paper" size="small">d{{ rules.die }}</th>
    {% for at in shown %}<th color="paper" size="small">{{ headings[at] }}</th>{% endfor %}
  </head>
  {% for cells in rows %}
  <tr stroke="none">
    <td style="{{ style }} strong" color="{{ color }}" align="center">{{ loop.index }}</td>
    {% for at in shown if at < cells | length %}<td style="{{ style }}">{{ cells[at] }}</td>{% endfor %}
  </tr>
  {% endfor %}
</table>
{% endcomponent %}

{# A booklet gives each table a page, and a picture if there is room. #}
{% macro page_turn(picture="") %}
{% if face.is_tight and picture %}<art name="spot" of="{{ picture }}" style="stretch" large="skip"/>{% endif %}
{% if face.is_tight and not large_print %}<break/>{% endif %}
{% endmacro %}

{# Use with call: the body says how to roll. #}
{% component heading(name, color, picture) %}
<row gap="l" valign="bottom" keep="next">
  <art name="spot" of="{{ picture }}" w="poster" large="skip"/>
  <column><h2 color="{{ color }}">{{ name }}</h2><text style="small">{{ caller() }}</text></column>
</row>
{% endcomponent %}

{% block body %}
{% set roomy = "dense-result" if face.is_tight else "result" %}
{% call heading("Who were you?", "sky", "turn") %}
  Roll twice for a name. For a past, roll odd or even, then the row.
  Roll for each of your {{ rules.starting_rocks | counted("rock") }}.
{% endcall %}
{% set headings = ("Name", "…ends", "Was once (odd)", "Was once (even)", "A special rock") %}
{% if face.is_tight %}
{{ dice_table(headings, origins, "spot spot *", "sky", "result", columns=(0, 1, 4)) }}
{{ page_turn("rocks") }}
<h2 color="sky">What were you once?</h2>
{{ dice_table(headings, origins, "* *", "sky", "result", columns=(2, 3)) }}
{{ page_turn("story") }}
{% else %}
{{ dice_table(headings, origins, "spot spot * * *", "sky", "dense-result") }}
{% endif %}

{% call heading("What can you do?", "good", "medal") %}
  Roll for column, then row, for {{ rules.skill_count }} different skills: your Champion,
  {{ rules.skilled }} Skilled, {{ rules.unskilled }} Unskilled and your Failure. No swapping!
{% endcall %}
{{ dice_table(skill_columns, skills, "* * * *", "good", "dense-result") }}
{{ page_turn("passing") }}
{% if not face.is_tight %}<break/>{% endif %}

{% call heading("Kobies could quest to…", "plum", "world") %}
  Roll once for each column and read it out with a straight face.
{% endcall %}
{{ dice_table(("Do what", "To what", "Where"), quests, "3* 5* 5*", "plum", roomy) }}
{{ page_turn("turn") }}

<h2 color="bad">And then it goes wrong</h2>
<row gap="l" grow="{{ 0 if face.is_tight else 1 }}">
  <column w="5*">
    {{ dice_table(["When a roll fails and nobody has an idea"], complications | batch(1), "*", "bad", "result") }}
  </column>
  {% if not face.is_tight %}
  <column w="2*" gap="l">
    {% for skill in ("Small explosions", "Balancing", "Napping") %}
    <column radius="xl" clip="true" grow="1"><art name="skill" of="{{ skill }}" style="window"/></column>
    {% endfor %}
  </column>
  {% endif %}
</row>
{% if face.is_tight %}<art name="spot" of="failing" style="stretch" large="skip"/>{% endif %}
{% endblock %}
