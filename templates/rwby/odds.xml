{% extends "shared/handout.xml" %}
{% set title = "The odds" %}
{% set subtitle = "The exact chance in a hundred, with natural " ~ natural_dice * rules.die ~ "s and " ~ natural_dice ~ "s counted." %}
{% set zoom = 1.25 %}
{% block body %}
{% for levels in range(rules.soft_cap + 1) | batch(2) %}
<row gap="16">
  {% for level in levels %}
  <column style="section">
    {{ parts.heading("Rule of Cool " ~ level, (natural_dice + level) ~ "d" ~ rules.die ~ " + modifier") }}
    <table widths="44{{ ' *' * rules.ladder | length }}">
      <head><th>Modifier</th>{% for threshold in rules.ladder %}<th align="center" size="10" color="ink" pad="2 0">{{ threshold }}</th>{% endfor %}</head>
      {% for bonus in range(ranks[-1] + ranks[-2] + 1) %}
      <tr h="23"><td style="strong" size="11">+{{ bonus }}</td>
        {% for threshold in rules.ladder %}
        {% set chance = rules.chance(bonus, threshold, level) %}
        <td align="center" pad="2 0" size="10.5" style="{{ 'strong' if chance >= 0.5 }}" color="{{ 'muted' if chance < 0.1 else 'ink' }}" fill="{{ 'likely' if chance >= 0.75 else 'even' if chance >= 0.5 else 'none' }}">{{ chance | percent | replace("%", "") }}</td>
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
  </column>
  {% endfor %}
</row>
{% endfor %}
<text style="panel rules">Thresholds run along the top. <b>Bold</b> is even odds or better. To stretch a character, pick the first threshold past the bold ones; to let them shine, stay inside. Each die bought with Empower counts as one more level.</text>
{{ parts.ladder() }}
{% endblock %}
