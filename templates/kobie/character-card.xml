{% extends "shared/card.xml" %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set gap = "xs" %}

{% component band(label, skill, color) %}
<text style="card-text" size="body" lines="1" fill="{{ color }}-tint" radius="m" pad="xs" align="center">
  <span color="{{ color }}">{{ label }}</span> <b>{{ skill }}</b>
</text>
{% endcomponent %}

{% component list_headings() %}
<head stroke="line">
  <text style="pill-label" min="tiny" color="good" align="center">Skilled</text>
  <text style="pill-label" min="tiny" color="bad" align="center">Unskilled</text>
</head>
{% endcomponent %}

{% component skill_cell(skill) %}
<td style="tight" size="note" min="tiny" pad="xxs" align="center">{{ skill }}</td>
{% endcomponent %}

{% block body %}
{{ common.likeness(view.picture, view.portrait, style="stretch") }}
<column>
  <text style="card-title solid" lines="1" align="center">{{ view.name }}</text>
  <text style="card-text" align="center">Was once {{ view.background | a }}{{ " · House rules" if broken }}</text>
</column>
{{ band("Champion of", view.champion, "good") }}
{{ band("Failure of", view.failure, "bad") }}
{# A table keeps its two columns on a narrow card, where a row would stack them. #}
<table widths="* *">
  {{ list_headings() }}
  {% for pair in view.skill_pairs %}
  <tr stroke="{{ 'none' if loop.last else 'line' }}">{{ skill_cell(pair.skilled) }}{{ skill_cell(pair.unskilled) }}</tr>
  {% endfor %}
</table>
{% endblock %}
