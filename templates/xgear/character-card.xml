{% extends "shared/card.xml" %}
{% set view = sheet(c) %}
{% set title = view.name %}

{% component role_line(words) %}
<text style="strong" size="small" color="accent" align="center">{{ words }}</text>
{% endcomponent %}

{% component totals(hp, make_rolls, slots) %}
<text style="small" align="center">
  <b>{{ hp }}</b> HP · <b>{{ make_rolls }}</b> Make-Roll{{ "s" if make_rolls != 1 }} · <b>{{ slots }}</b> slots
</text>
<ticks style="card-ticks" group="{{ rules.hp_per_point }}" count="{{ hp }}" align="center"/>
{% endcomponent %}

{% component hook_line(hook) %}<text style="aside" size="note" align="center">{{ hook }}</text>{% endcomponent %}

{% block body %}
<art name="seal" of="{{ view.name }}" style="stretch" color="accent"/>
<text style="card-title" lines="1">{{ view.name }}</text>
{{ role_line([view.trade, "Lorekeeper" if c.lorekeeper, "House rules" if broken] | select | join(" · ")) }}
<grid cols="3" gap="xs">
  {% for row in view.aspects %}
  {{ parts.target_tile(row.aspect, row.roll, row.is_strong, "subhead", "tiny") }}
  {% endfor %}
</grid>
{{ totals(view.max_hp, view.make_rolls.boxes, view.slots) }}
{{ hook_line(view.hook) }}
{% endblock %}
