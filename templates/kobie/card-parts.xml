{# What the two sides of a character's card share. A table keeps its columns where a row would wrap. #}

{% component list_headings() %}
<head stroke="line" line="hair">
  <text style="pill-label" size="small" min="tiny" color="good" align="center">Skilled</text>
  <text style="pill-label" size="small" min="tiny" color="bad" align="center">Unskilled</text>
</head>
{% endcomponent %}

{% component skill_cell(skill) %}
<td style="card-text" lines="1" pad="0 xxs" align="center">{{ skill }}</td>
{% endcomponent %}

{% component skill_lists(pairs) %}
<table widths="* *">
  {{ list_headings() }}
  {% for pair in pairs %}
  <tr stroke="none">{{ skill_cell(pair.skilled) }}{{ skill_cell(pair.unskilled) }}</tr>
  {% endfor %}
</table>
{% endcomponent %}

{% component extreme(label, skill, color) %}
<column>
  <text style="pill-label" size="note" min="tiny" color="{{ color }}" align="center">{{ label }}</text>
  <text style="strong solid" size="body" min="tiny" lines="1" align="center">{{ skill }}</text>
</column>
{% endcomponent %}
