{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% set title = name %}
{% set band = "accent" %}
{% set is_list = name == "Flair table" or (name == "Lorekeeper" and face.is_tight) %}
{% set share = 0 if is_list else 0.34 if face.is_tight else 0.38 if face.width < 175 else 0.44 %}

{% component countdown(cards) %}
<ticks gap="xs" pad="xs 0 0" start="1" shape="circle" align="center" count="{{ cards }}"/>
{% endcomponent %}

{% block heading %}{{ window.heading(title, band) }}{% endblock %}
{% block band %}{% endblock %}
{% block window %}{{ window.scene("scene", name, face, "under-title") }}{% endblock %}

{% block body %}
{% if name == "Flair table" %}
  {% for power in flair %}
  <column pad="0 0 0 {{ 'note' if face.is_tight else 'subhead' }}" grow="1" valign="middle">
    <layer valign="middle">
      <text style="strong solid" size="{{ 'note' if face.is_tight else 'subhead' }}" color="accent">
        {{ loop.index }}
      </text>
    </layer>
    <text style="card-rules solid"><b>{{ power.name }}.</b> {{ power.text }}</text>
  </column>
  {% endfor %}
{% elif name == "Lorekeeper" %}
  <text style="card-rules" size="note">{{ lore_gain }}</text>
  <column gap="xxs">
    {% for use in lore_costs %}
    <text style="card-rules" size="note"><b>Spend {{ use.cost }}.</b> {{ use.text }}</text>
    {% endfor %}
  </column>
{% elif name == "Fate" %}
  <text style="card-rules" size="body" align="center">{{ fate }}</text>
{% else %}
  {% for extra in extras if extra.name == name %}
  <text style="card-rules" size="{{ 'subhead' if extra.text | length < 90 else 'lead' }}" align="center">
    {{ extra.text }}
  </text>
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
