{% extends "xgear/card.xml" %}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/card-parts.xml" as window %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set narrow = 175 %}
{% set band = "ink" %}
{% set share = 0.42 if face.is_tight else 0.5 %}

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
<row gap="xxs" valign="middle">
  {{ parts.die(roll, is_strong, "small-die", "lead") }}
  <column>
    <art name="aspect" of="{{ aspect }}" w="body" color="accent"/>
    <text style="fine solid" color="ink">{{ brief_labels[aspect] }}</text>
  </column>
</row>
{% endif %}
{% endcomponent %}

{% component totals(hp, make_rolls, slots) %}
<ticks style="card-ticks" group="{{ rules.hp_per_point }}" count="{{ hp }}"/>
<text style="card-text solid" align="center">
  <b>{{ hp }}</b> HP · <b>{{ make_rolls }}</b> Make-Roll{{ "s" if make_rolls != 1 }} · <b>{{ slots }}</b> slots
</text>
{% endcomponent %}

{% block window %}
{{ window.wall() }}
<layer pad="m 0 0">{{ common.likeness(c.picture, c.portrait, style="stretch") }}</layer>
{% if not face.is_tight %}
<layer style="inset">{{ parts.shaped("heart", view.max_hp, "card-emblem", "lead") }}</layer>
{% if view.trade %}<layer style="inset" align="right">{{ parts.seal(view.trade, "card-seal") }}</layer>{% endif %}
{% endif %}
{% endblock %}

{% block body %}
{{ role_line([view.trade, "Lorekeeper" if c.lorekeeper, "House rules" if broken] | select | join(" · ")) }}
<grid cols="3" gap="xxs">
  {% for row in view.aspects %}{{ target(row.aspect, row.roll, row.is_strong, face.width < narrow) }}{% endfor %}
</grid>
{% endblock %}

{% block foot %}
{{ totals(view.max_hp, view.make_rolls.boxes, view.slots) }}
{% endblock %}
