{% extends "xgear/card.xml" %}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set view = sheet(c) %}
{% set title = view.name %}
{% set narrow = 175 %}
{% set band = "ink" %}
{% set share = 0.42 if face.is_tight else 0.5 if face.width < narrow else 0.54 %}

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
<row valign="bottom">
  {% if not face.is_tight %}<text style="label solid" size="tiny" color="accent" w="fit">Damage</text>{% endif %}
  <text style="card-text solid" align="{{ 'center' if face.is_tight else 'right' }}">
    {% if face.is_tight %}<b>{{ hp }}</b> HP · {% endif %}
    <b>{{ make_rolls }}</b> Make-Roll{{ "s" if make_rolls != 1 }} · <b>{{ slots }}</b> slots
  </text>
</row>
{# One line of circles, as large as will fit. #}
{% set cell = [[(face.width - 22) / [hp, 1] | max - 0.8, 6] | max, 11] | min %}
<ticks style="card-ticks" count="{{ hp }}" cell="{{ cell }}"/>
{% endcomponent %}

{% block window %}
<layer><art name="street" of="{{ c.portrait }}" style="backdrop bleeding"/></layer>
<layer pad="{{ 's' if face.is_tight else 'xl' }} 0 0">
  {{ common.likeness(c.picture, c.portrait, "bust", "stretch") }}
</layer>
{% if not face.is_tight %}
<layer style="inset">{{ parts.shaped("heart", view.max_hp, "card-heart", "body") }}</layer>
{% if view.trade %}<layer style="inset" align="right">{{ parts.seal(view.trade, "card-seal") }}</layer>{% endif %}
{% endif %}
{% endblock %}

{% block body %}
{% set roles = [view.trade] + view.roles | list + ["House rules" if broken] %}
{{ role_line(roles | select | unique | join(" · ")) }}
<grid cols="{{ 3 if face.width < narrow else 6 }}" gap="{{ 'xxs' if face.width < narrow else 0 }}">
  {% for row in view.aspects %}{{ target(row.aspect, row.roll, row.is_strong, face.width < narrow) }}{% endfor %}
</grid>
{% endblock %}

{% block foot %}
{{ totals(view.max_hp, view.make_rolls.boxes, view.slots, face) }}
{% endblock %}
