{# What the two sides of a character's card share. A table keeps its columns where a row would wrap. #}

{% component list_headings() %}
<head stroke="none">
  <text style="pill-label" size="small" min="tiny" color="good" align="center">Skilled</text>
  <text style="pill-label" size="small" min="tiny" color="bad" align="center">Unskilled</text>
</head>
{% endcomponent %}

{% component skill_cell(skill) %}
<td style="card-text card-skill">{{ skill }}</td>
{% endcomponent %}

{% component skill_lists(pairs) %}
<table widths="* *">
  {{ list_headings() }}
  {% for pair in pairs %}
  <tr stroke="none">{{ skill_cell(pair.skilled) }}{{ skill_cell(pair.unskilled) }}</tr>
  {% endfor %}
</table>
{% endcomponent %}

{% component extreme(label, skill, color, icon, icon_color, is_tight) %}
<column pad="0 0 0 {{ 0 if is_tight else 'xl' }}">
  {% if not is_tight %}
  <layer valign="middle"><art name="icon" of="{{ icon }}" w="lead" color="{{ icon_color }}"/></layer>
  {% endif %}
  <text style="small tight" min="tiny" lines="{{ 2 if is_tight else 1 }}">
    <span color="{{ color }}">{{ label }}</span> <b>{{ skill }}</b>
  </text>
</column>
{% endcomponent %}
