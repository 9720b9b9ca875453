{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% set title = name ~ ("†" if name == "Flair table" else "") %}
{% set band = "ink" %}
{% set is_roomy = not face.is_tight and face.width < face.height %}
{% set is_tall = face.height > 1.6 * face.width %}
{% set zoom = 1.25 if is_tall else 1 %}
{% if name == "Flair table" %}
{% set share = (0.22 if is_tall else 0.21) if is_roomy else 0 %}
{% else %}
{% set share = (0.44 if is_tall else 0.5) if is_roomy else {"Lorekeeper": 0.2, "Fate": 0.3}.get(name, 0.42) %}
{% endif %}

{# What to write in, beside a circle for each card or point. #}
{% component countdown(label, count, is_tight, rule="line") %}
<row style="figures" stroke="{{ rule }}" gap="s" valign="middle">
  <text style="label" size="tiny" w="fit">{{ label }}</text>
  <ticks style="countdown" cell="{{ 'note' if is_tight else 'lead' }}" count="{{ count }}"/>
</row>
{% endcomponent %}

{% block window %}{{ window.whole_scene(name, is_roomy, "extra-back") }}{% endblock %}

{% block body %}
{% if name == "Flair table" %}
  <column valign="spread" grow="1">
    {% for power in flair %}
    <column pad="0 0 0 note">
      <layer><text style="card-rules strong solid" size="note" color="accent">{{ loop.index }}</text></layer>
      <text style="card-rules solid" size="note"><b>{{ power.name }}.</b> {{ power.text }}</text>
    </column>
    {% endfor %}
  </column>
{% elif name == "Lorekeeper" %}
  <text style="card-rules solid" size="note">{{ lore_gain }}</text>
  <column gap="xxs">
    {% for use in lore_costs %}
    <text style="card-rules solid" size="note"><b color="accent">Spend {{ use.cost }}.</b> {{ use.text }}</text>
    {% endfor %}
  </column>
{% elif name == "Fate" %}
  <text style="card-rules" align="center">{{ fate }}</text>
{% else %}
  {% for extra in extras if extra.name == name %}
  <text style="card-rules" size="{{ 'lead' if extra.text | length < 90 else 'body' }}" align="center">
    {{ extra.text }}
  </text>
  {% endfor %}
{% endif %}
{% endblock %}

{% block foot %}
{% if name == "Decline Gear" %}
{{ window.figures(quality_targets[::-1] + [("×", "Gone")]) }}
{% elif name == "Flair" %}
{{ window.figures([(1, "item"), ("d" ~ flair | length, "for its power")]) }}
{% elif name == "Peril" %}
{{ window.figures([("d" ~ rules.peril_die, "if you take it"), (rules.restoration_damage, "if you test and miss")]) }}
{% elif name == "Stop-Harm" %}
{{ window.figures([(0, "damage"), (0, "wear"), (rules.lore.stop_harm, "Lore to call")]) }}
{% elif name == "Setback" %}
{{ countdown("Events", rules.setback_die, face.is_tight) }}
{% elif name == "Fate" %}
{{ common.write_in("Aspect") }}{{ countdown("Cards", longest_fate, face.is_tight, rule="none") }}
{% elif name == "Lorekeeper" %}
{{ countdown("Lore", 8, face.is_tight) }}
{% endif %}
{% if name in ("Decline Gear", "Peril") %}
<space h="note"/>
{% else %}
{{ common.dagger_note() }}
{% endif %}
{% endblock %}
