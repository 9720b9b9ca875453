{% extends "shared/handout.xml" %}
{% set title = "Dice tables" %}
{% set subtitle = "Make a kobie or a quest with only the d" ~ rules.die ~ ". The lists are ours.†" %}

{% component result(roll, cells, style) %}
<tr stroke="none">
  <td style="{{ style }} strong">{{ roll }}</td>
  {% for cell in cells %}<td style="{{ style }}">{{ cell }}</td>{% endfor %}
</tr>
{% endcomponent %}

{% block body %}
<h2>Who were you?</h2>
<text style="small">
  Roll twice for a name and join the halves. For a past, roll odd or even for the column, then the row.
  Roll for each of your {{ rules.starting_rocks | counted("rock") }}.
</text>
<table widths="headline 40 40 * * *" zebra="tint">
  <head>
    <th>d{{ rules.die }}</th><th>Name</th><th>…ends</th>
    <th>Was once (odd)</th><th>Was once (even)</th><th>A special rock</th>
  </head>
  {% for row in origins %}{{ result(loop.index, row, "dense-result") }}{% endfor %}
</table>

<h2>What can you do?</h2>
<text style="small">
  Roll for the column, then the row, until you have {{ rules.skill_count }} different skills. In order they are your
  Champion, {{ rules.skilled }} Skilled, {{ rules.unskilled }} Unskilled and your Failure. No swapping!
</text>
<table widths="headline * * * *" zebra="tint">
  <head><th>d{{ rules.die }}</th>{% for rolls in skill_columns %}<th>First roll {{ rolls }}</th>{% endfor %}</head>
  {% for row in skills %}{{ result(loop.index, row, "dense-result") }}{% endfor %}
</table>
<break/>

<h2>Kobies could quest to…</h2>
<text style="small">Roll once for each column and read it out with a straight face.</text>
<table widths="headline 3* 5* 5*" zebra="tint">
  <head><th>d{{ rules.die }}</th><th>Do what</th><th>To what</th><th>Where</th></head>
  {% for row in quests %}{{ result(loop.index, row, "result") }}{% endfor %}
</table>

<h2>And then it goes wrong</h2>
<row gap="l" grow="1">
  <table widths="headline *" zebra="tint" w="5*">
    <head><th>d{{ rules.die }}</th><th>When a roll fails and nobody has an idea</th></head>
    {% for complication in complications %}{{ result(loop.index, [complication], "result") }}{% endfor %}
  </table>
  <art name="portrait" of="{{ seed }}" w="3*" large="skip"/>
</row>
{% endblock %}
