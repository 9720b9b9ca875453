{% extends "shared/handout.xml" %}
{% set title = "Seating by table" %}
{% set subtitle = [event, date] | select | join(" · ") %}

{% component game_and_slot(game_title, slot) %}
<text style="strong" size="lead" color="muted" pad="0 0 xs">
  {{ game_title }}{% if slot %} · {{ slot }}{% endif %}
</text>
{% endcomponent %}

{% block body %}
{% for slot in slots %}
{% if slot.name %}<h2 size="title" color="ink" pad="s 0 0">{{ slot.name }}</h2>{% endif %}
<grid>
  {% for table in slot.tables %}
  <column stroke="line" radius="s" pad="m l s">
    <h2 size="title" min="subhead" lines="1">{{ table.label }}</h2>
    {{ game_and_slot(table.game, slot.name) }}
    {% if table.gm %}<td size="lead" pad="0 0 s">Run by <b>{{ table.gm }}</b></td>{% endif %}
    {% for seat in table.seats %}
    <row style="ruled" edges="t" gap="m">
      <td style="seat-line" w="3*" size="subhead" min="lead" lines="1">
        {{ common.named(seat.player, seat.pronouns) }}
      </td>
      <td style="seat-line" w="2*" size="lead" color="muted" align="right">{{ seat.character }}</td>
    </row>
    {% endfor %}
  </column>
  {% endfor %}
</grid>
{% endfor %}
{% endblock %}
