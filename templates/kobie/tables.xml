{% extends "shared/handout.xml" %}
{% import "kobie/pictures.xml" as pictures %}
{% set title = "Dice tables" %}
{% set subtitle = "Make a kobie or a quest with only the d" ~ rules.die ~ ". The lists are ours.†" %}
{% set glimpses = ("the spare moon|in a maze", "a whale||seabed", "a wizard|in a library", "a cheese||snow") %}
{% set is_booklet = face.is_tight and not large_print %}

{% component roll(number, color) %}
<column valign="middle" pad="xxs s"><text style="roll-badge" fill="{{ color }}">{{ number }}</text></column>
{% endcomponent %}

{% component dice_table(headings, rows, widths, color, style, columns=none) %}
{% set shown = columns or range(headings | length) | list %}
<table widths="thumb {{ widths }}" zebra="{{ color }}-tint" radius="l" clip="true" stroke="{{ color }}"
       grow="{{ 0 if large_print else 1 }}">
  <head fill="{{ color }}" stroke="{{ color }}">
    <th color="paper" size="small" align="center">d{{ rules.die }}</th>
    {% for at in shown %}<th color="paper" size="small">{{ headings[at] }}</th>{% endfor %}
  </head>
  {% for cells in rows %}
  <tr stroke="none" grow="1" h="{{ 21 if style == 'narrow-result' else 0 }}">
    {{ roll(loop.index, color) }}
    {% for at in shown if at < cells | length %}<td style="{{ style }}">{{ cells[at] }}</td>{% endfor %}
  </tr>
  {% endfor %}
</table>
{% endcomponent %}

{# Use with call: the body says how to roll. #}
{% component heading(name, color) %}
<column keep="next">
  <h2 style="tight" size="{{ 'title' if face.is_tight else 'headline' }}" color="{{ color }}">{{ name }}</h2>
  <text style="rules">{{ caller() }}</text>
</column>
{% endcomponent %}

{# Captioned pictures, about `height` tall. They are layers, so a booklet does not wrap them. #}
{% macro gallery(count, color, height) %}
<row gap="m" large="skip">
  {% for at in range(count) %}
  <column h="{{ height }}">
    <layer><column style="example" fill="{{ color }}-tint" grow="1">{{ caller(at) }}</column></layer>
  </column>
  {% endfor %}
</row>
{% endmacro %}

{# A kobie that the table makes, from rows far apart. Use with call: the body takes its name and its past. #}
{% macro made(first, at) %}
{% set start, end = origins[(first + 5 * at) % origins | length], origins[(first + 3 * at + 6) % origins | length] %}
{{ caller(start[0][:-1] ~ end[1][1:], start[2]) }}
{% endmacro %}

{% macro examples(count, first) %}
{% call(at) gallery(count, "sky", {2: 150, 3: 124, 4: 156}[count]) %}
{% call(name, past) made(first, at) %}
<art name="outing" of="{{ name }} {{ first + at }}" style="window"/>
<text style="example-name" color="sky" pad="s s 0">{{ name }}</text>
<text style="small solid" h="title" align="center" pad="0 s">once {{ past }}</text>
{% endcall %}
{% endcall %}
{% endmacro %}

{% macro mishaps(skills) %}
{% for skill in skills %}
<column style="picture-window"><layer><art name="skill" of="{{ skill }}" style="window"/></layer></column>
{% endfor %}
{% endmacro %}

{% block body %}
{% set headings = ("Name", "…ends", "Was once (odd)", "Was once (even)", "A special rock") %}
{% call heading("Who were you?", "sky") %}
  Roll twice for a name, and once for each of your {{ rules.starting_rocks | counted("rock") }}.
  {{ "For a past, roll odd or even, then the row." if not is_booklet }}
{% endcall %}
{% if face.is_tight %}
{{ dice_table(headings, origins, "spot spot *", "sky", "dense-result", columns=(0, 1, 4)) }}
{{ examples(3, 0) }}
{% if is_booklet %}<break/>{% endif %}
{% call heading("What were you once?", "sky") %}Roll odd or even, then the row.{% endcall %}
{{ dice_table(headings, origins, "* *", "sky", "snug-result", columns=(2, 3)) }}
{{ examples(2, 3) }}
{% for at in range(4) if large_print %}
{% call(name, past) made(0, at) %}<text><b>{{ name }}</b> was once {{ past }}.</text>{% endcall %}
{% endfor %}
{% else %}
{{ examples(4, 0) }}
{{ dice_table(headings, origins, "spot spot 9* 9* 10*", "sky", "result") }}
{% endif %}
{% if not large_print %}<break/>{% endif %}

{% call heading("What can you do?", "good") %}
  Roll for column, then row, for {{ rules.skill_count }} different skills: your Champion,
  {{ rules.skilled }}&#160;Skilled, {{ rules.unskilled }}&#160;Unskilled and your Failure. No swapping!
{% endcall %}
{% if face.is_tight %}
{{ dice_table(skill_columns, skills, "* * * *", "good", "narrow-result") }}
{% else %}
{% call(at) gallery(3, "good", 146) %}
{{ pictures.window("skill", illustration(shown_skills[at]), 0) }}
<text style="example-name" color="good" pad="s s 0">{{ shown_skills[at].name }}</text>
{% endcall %}
{{ dice_table(skill_columns, skills, "* * * *", "good", "large-result") }}
{% endif %}
{% if not large_print %}<break/>{% endif %}

{% set quest_style = "narrow-result" if face.is_tight else "result" %}
{% set quest_table = dice_table(("Do what", "To what", "Where"), quests, "3* 5* 5*", "plum", quest_style) %}
{% set failures = ["When a roll fails and nobody has an idea"] %}
{% call heading("Kobies could quest to…", "plum") %}
  Roll once for each column and read it out with a straight face.
{% endcall %}
{% if face.is_tight %}
{{ quest_table }}
<art name="parade" of="quests" h="spot" large="skip"/>
{% if is_booklet %}<break/>{% endif %}
{% call heading("And then it goes wrong", "bad") %}Roll once, and tell it your own way.{% endcall %}
{{ dice_table(failures, complications | batch(1), "*", "bad", "result") }}
<row gap="m" h="figure" large="skip">{{ mishaps(("Breaking things", "Running away")) }}</row>
{% else %}
<row gap="l" grow="1">
  <column w="7*">{{ quest_table }}</column>
  <column gap="l" w="2*">
    {% for quest in glimpses %}
    <column style="picture-window"><layer><art name="quest" of="{{ quest }}" style="window"/></layer></column>
    {% endfor %}
  </column>
</row>
<h2 style="tight" size="headline" color="bad">And then it goes wrong</h2>
<row gap="l" grow="1">
  <column gap="l" w="2*">{{ mishaps(("Breaking things", "Running away")) }}</column>
  <column w="3*">{{ dice_table(failures, complications | batch(1), "*", "bad", "result") }}</column>
</row>
{% endif %}
{% endblock %}
