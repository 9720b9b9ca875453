{# Everyone from A to Z, with a line for each slot of their day. #}
{% import "shared/common.xml" as common %}
{% import "shared/seating-parts.xml" as seating %}
{% set is_short = people | length < 24 %}
{% set chip_width = seating.chip_width(people | map(attribute="table")) %}
{% set slot_width = [[people | map(attribute="slot") | map("length") | max * 0.7, 5] | max, 16] | min ~ "*" %}
{% set span = people[0].name | truncate(24) ~ " to " ~ people[-1].name | truncate(24)
              if not is_short else "For the front desk" %}

{% component tick() %}<column valign="middle"><ticks cell="small" pad="0 s"/></column>{% endcomponent %}

{% component initial(letter) %}
<td style="number solid" size="heading" color="accent" pad="0">{{ letter }}</td>
{% endcomponent %}

{% component place(slot, table, key, game_title, has_slots) %}
{% if has_slots %}<td lines="1">{{ slot }}</td>{% endif %}
{% if table %}{{ seating.chip(table, key) }}{% else %}<td color="muted" align="center">None</td>{% endif %}
<td lines="1">{{ game_title }}</td>
{% endcomponent %}

<page zoom="{{ 1.1 if is_short else 1 }}">
  {{ seating.heading("Seating by name", [event, date, span] | select | join(" · "), 30) }}
  <continued><h2>Seating by name, continued</h2></continued>
  {% block body %}
  <table widths="headline 11* xxl {{ slot_width if has_slots }} {{ chip_width }} 11* 12*">
    {{ seating.table_head(["", "Name", "In"] + (["Slot"] if has_slots else []) + ["Table", "Game", "Playing"]) }}
    {% for person in people %}
    {% set is_new = loop.first or loop.previtem.name != person.name %}
    <tr{% if not loop.last and loop.nextitem.name == person.name %} stroke="none" keep="next"{% endif %}>
      {{ initial(person.initial if loop.changed(person.initial) else "") }}
      <td style="strong" size="lead" pad="xxs s">{{ person.name if is_new or large_print }}</td>
      {{ tick() }}
      {{ place(person.slot, person.table, person.key, person.game, has_slots) }}
      <td>{{ person.role }}</td>
    </tr>
    {% endfor %}
  </table>
  {{ seating.walk_ins(("Name", "Table", "Playing")) if not large_print }}
  {% endblock %}
  {{ common.footer(seed, false) }}
</page>
