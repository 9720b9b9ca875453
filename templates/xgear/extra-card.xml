{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% set title = name %}
{% set band = "accent" %}
{% set lists = {"Flair table": 0.26, "Lorekeeper": 0.4} %}
{% set share = (0 if name in lists else 0.36) if face.is_tight else lists.get(name, 0.5) %}
{% set spots = {
  "Decline Gear": "worn-out-item", "Flair": "flair", "Flair table": "flair", "Setback": "setback", "Peril": "peril",
  "Stop-Harm": "stop-harm", "Fate": "fate", "Lorekeeper": "lorekeepers-book",
} %}

{% component countdown(cards) %}
<ticks gap="xxs" start="1" shape="circle" align="center" count="{{ cards }}"/>
{% endcomponent %}

{% block window %}{{ window.in_niche("spot", spots[name], face) }}{% endblock %}

{% block body %}
{% if name == "Flair table" %}
  <column gap="xxs">
    {% for power in flair %}
    <text style="card-rules solid" size="note"><b>{{ loop.index }}. {{ power.name }}.</b> {{ power.text }}</text>
    {% endfor %}
  </column>
{% elif name == "Lorekeeper" %}
  <text style="card-rules" size="note">{{ lore_gain }}</text>
  <column gap="xxs">
    {% for use in lore_costs %}
    <text style="card-rules" size="note"><b>Spend {{ use.cost }}.</b> {{ use.text }}</text>
    {% endfor %}
  </column>
{% elif name == "Fate" %}
  <text style="card-rules" size="note" align="center">{{ fate }}</text>
{% else %}
  {% for extra in extras if extra.name == name %}
  <text style="card-rules" size="lead" align="center">{{ extra.text }}</text>
  {% endfor %}
{% endif %}
{% endblock %}

{% block foot %}
{% if name == "Lorekeeper" %}
{{ common.write_in("Held by") }}{{ countdown(8) }}
{% elif name == "Fate" %}
{{ common.write_in("Aspect") }}{{ countdown(longest_fate) }}
{% elif name == "Setback" %}
{{ countdown(rules.setback_die) }}
{% endif %}
{% if name == "Flair table" %}
{{ common.dagger_note("This table is our house rule.") }}
{% elif name not in ("Decline Gear", "Peril") %}
{{ common.dagger_note() }}
{% endif %}
{% endblock %}
