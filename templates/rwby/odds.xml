{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set title = "The odds" %}
{% set subtitle = "The exact chance in a hundred, with natural %ds and %ds counted."
                  | format(natural_best, natural_dice) %}
{% set zoom = 1.25 %}

{% component level_table(cool) %}
<column style="section">
  {{ parts.heading("Rule of Cool " ~ cool.level, cool.check ~ " + modifier") }}
  <table widths="spot{% for _ in rungs %} *{% endfor %}">
    <head>
      <th>Modifier</th>
      {% for rung in rungs %}<th align="center" size="body" color="ink" pad="xs 0">{{ rung.threshold }}</th>{% endfor %}
    </head>
    {% for row in odds_table(cool.level) %}
    <tr style="odds-row">
      <td style="strong" size="lead">+{{ row.bonus }}</td>
      {% for odds in row.odds %}
      <td style="odds-{{ odds.band }}" align="center" pad="xs 0">{{ odds.chance | percent | replace("%", "") }}</td>
      {% endfor %}
    </tr>
    {% endfor %}
  </table>
</column>
{% endcomponent %}

{% block body %}
{% for levels in cool_levels[:-1] | batch(2) %}
<row gap="xl">{% for cool in levels %}{{ level_table(cool) }}{% endfor %}</row>
{% endfor %}
<text style="panel rules">
  Thresholds run along the top. <b>Bold</b> is even odds or better. To stretch a character, pick the first threshold
  past the bold ones; to let them shine, stay inside. Each die bought with Empower counts as one more level.
</text>
{{ parts.ladder() }}
{% if face.is_tight %}<art name="spot" of="checks" style="stretch" large="skip"/>{% endif %}
{% endblock %}
