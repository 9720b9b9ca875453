{% extends "shared/card.xml" %}
{% set title, gap = c.name, 2.5 %}
{% block body %}
<art name="portrait" of="{{ c.portrait or c.name }}" h="22" grow="1"/>
<column>
  <text style="card-title" size="19" lines="1" leading="1" align="center">{{ c.name }}</text>
  <text style="small" size="8.5" min="7" align="center">Was once {{ c.background | a }}{{ " · House rules" if broken }}</text>
</column>
<text style="small" size="9.5" min="7" lines="1" fill="good-tint" radius="6" pad="2 3" align="center"><span color="good">Champion of</span> <b>{{ c.champion }}</b></text>
<text style="small" size="9.5" min="7" lines="1" fill="bad-tint" radius="6" pad="2 3" align="center"><span color="bad">Failure of</span> <b>{{ c.failure }}</b></text>
{# A table keeps its two columns on a narrow card, where a row would stack them. #}
<table widths="* *">
  {% once %}<head stroke="line">{% for name, color in (("Skilled", "good"), ("Unskilled", "bad")) %}<text style="pill-label" min="7" color="{{ color }}" align="center">{{ name }}</text>{% endfor %}</head>{% endonce %}
  {% for line in range([c.skilled | length, c.unskilled | length] | max) %}
  <tr stroke="{{ 'none' if loop.last else 'line' }}">{% for skills in (c.skilled, c.unskilled) %}{% set skill = skills[line] | default("") %}{% once %}<td size="8.5" min="7" leading="1.05" pad="1.2 1" align="center">{{ skill }}</td>{% endonce %}{% endfor %}</tr>
  {% endfor %}
</table>
{% endblock %}
