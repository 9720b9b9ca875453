{% extends "xgear/card.xml" %}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set narrow = 175 %}
{% set band = "ink" %}
{% set share = 0.42 if face.is_tight else 0.5 if face.width < narrow else 0.58 %}

{% component role_line(words) %}
<text style="strong solid" size="small" min="tiny" lines="1" color="accent" align="center">{{ words }}</text>
{% endcomponent %}

{% component target(aspect, roll, is_strong, is_narrow) %}
{% if is_narrow %}
<column style="choice" pad="xxs 0" h="xxl">
  <text style="number solid" size="subhead" color="{{ 'accent' if is_strong else 'ink' }}">{{ roll }}</text>
  <text style="fine solid" color="ink" align="center">{{ brief_labels[aspect] }}</text>
</column>
{% else %}
<column align="center" gap="xxs">
  {{ parts.die(roll, is_strong, "row-die", "body") }}
  <text style="fine solid" color="ink" align="center">{{ brief_labels[aspect] }}</text>
</column>
{% endif %}
{% endcomponent %}

{% component totals(hp, make_rolls, slots, face) %}
<ticks style="card-ticks" group="{{ rules.hp_per_point }}" count="{{ hp }}"/>
<text style="card-text solid" align="center">
  {% if face.is_tight %}<b>{{ hp }}</b> HP · {% endif %}
  <b>{{ make_rolls }}</b> Make-Roll{{ "s" if make_rolls != 1 }} · <b>{{ slots }}</b> slots
</text>
{% endcomponent %}

{% block window %}
<layer><art name="street" of="{{ c.portrait }}" style="backdrop bleeding"/></layer>
<layer pad="s 0 0">{{ common.likeness(c.picture, c.portrait, "bust", "stretch") }}</layer>
{% if not face.is_tight %}
<layer style="inset">{{ parts.shaped("heart", view.max_hp, "card-emblem", "lead") }}</layer>
{% if view.trade %}<layer style="inset" align="right">{{ parts.seal(view.trade, "card-seal") }}</layer>{% endif %}
{% endif %}
{% endblock %}

{% block body %}
{{ role_line([view.trade, "Lorekeeper" if c.lorekeeper, "House rules" if broken] | select | join(" · ")) }}
<grid cols="{{ 3 if face.width < narrow else 6 }}" gap="{{ 'xxs' if face.width < narrow else 0 }}">
  {% for row in view.aspects %}{{ target(row.aspect, row.roll, row.is_strong, face.width < narrow) }}{% endfor %}
</grid>
{% endblock %}

{% block foot %}
{{ totals(view.max_hp, view.make_rolls.boxes, view.slots, face) }}
{% endblock %}
