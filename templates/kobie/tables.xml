{% extends "shared/handout.xml" %}
{% set title = "Dice tables" %}
{% set subtitle = "Make a kobie or a quest with only the d" ~ rules.die ~ ". The lists are ours.†" %}
{% block body %}
<h2>Who were you?</h2>
<text style="small" size="9.5">Roll twice for a name and join the halves. For a past, roll odd or even for the column, then the row. Roll for each of your {{ rules.starting_rocks | counted("rock") }}.</text>
<table widths="24 40 40 * * *" zebra="tint">
  <head><th>d{{ rules.die }}</th><th>Name</th><th>…ends</th><th>Was once (odd)</th><th>Was once (even)</th><th>A special rock</th></head>
  {% for start, end in names %}
  <tr line="0" stroke="none">{% for cell in (loop.index, start ~ "-", "-" ~ end, backgrounds[0][loop.index0] | a, backgrounds[1][loop.index0] | a, rocks[loop.index0]) %}<td size="9" pad="1 4" style="{{ 'strong' if loop.first }}">{{ cell }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
<h2>What can you do?</h2>
<text style="small" size="9.5">Roll for the column, then the row, until you have {{ rules.skill_count }} different skills. In order they are your Champion, {{ rules.skilled }} Skilled, {{ rules.unskilled }} Unskilled and your Failure. No swapping!</text>
<table widths="24 * * * *" zebra="tint">
  <head><th>d{{ rules.die }}</th>{% for part in range(4) %}<th>First roll {{ part * rules.die // 4 + 1 }}–{{ (part + 1) * rules.die // 4 }}</th>{% endfor %}</head>
  {% for row in skills %}
  <tr stroke="none"><td style="strong" size="9" pad="1 4">{{ loop.index }}</td>{% for skill in row %}<td size="9" pad="1 4">{{ skill }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
<break/>
<h2>Kobies could quest to…</h2>
<text style="small" size="9.5">Roll once for each column and read it out with a straight face.</text>
<table widths="24 3* 5* 5*" zebra="tint">
  <head><th>d{{ rules.die }}</th><th>Do what</th><th>To what</th><th>Where</th></head>
  {% for deed in quests[0] %}
  <tr stroke="none">{% for cell in (loop.index, deed, quests[1][loop.index0], quests[2][loop.index0]) %}<td pad="1.5 4" style="{{ 'strong' if loop.first }}">{{ cell }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
<h2>And then it goes wrong</h2>
<row gap="10" grow="1">
  <table widths="24 *" zebra="tint" w="5*">
    <head><th>d{{ rules.die }}</th><th>When a roll fails and nobody has an idea</th></head>
    {% for complication in complications %}
    <tr stroke="none"><td style="strong" pad="1.5 4">{{ loop.index }}</td><td pad="1.5 4">{{ complication }}</td></tr>
    {% endfor %}
  </table>
  <art name="portrait" of="{{ seed }}" w="3*" large="skip"/>
</row>
{% endblock %}
