{% extends "shared/card.xml" %}
{% set title = name %}
{% set zoom = 1.2 if name in ("Flair table", "Lorekeeper") else 1 %}
{% set icons = {
  "Decline Gear": "crack", "Flair": "spark", "Setback": "scales",
  "Peril": "skull", "Stop-Harm": "shield", "Fate": "hourglass",
} %}

{% component picture(icon) %}
<art name="icon" of="{{ icon }}" style="stretch" pad="xs xxl" color="accent"/>
{% endcomponent %}

{% component countdown(cards) %}<ticks gap="xxs" start="1" align="center" count="{{ cards }}"/>{% endcomponent %}

{% block body %}
<text style="card-title" size="headline" lines="1">{{ name }}</text>
<art name="flourish" h="note" color="accent"/>
{% if name == "Flair table" %}
  <column gap="xxs" grow="1" valign="spread">
    {% for power in flair %}
    <text style="small tight" size="note"><b>{{ loop.index }}. {{ power.name }}.</b> {{ power.text }}</text>
    {% endfor %}
  </column>
{% elif name == "Lorekeeper" %}
  <text style="small">{{ lore_gain }}</text>
  <column gap="xs" grow="1" valign="spread">
    {% for use in lore_costs %}
    <row gap="s" valign="middle">
      <text style="badge" size="small" w="xl" h="xl">{{ use.cost }}</text><text style="small">{{ use.text }}</text>
    </row>
    {% endfor %}
  </column>
  {{ common.write_in("Held by") }}
  <ticks cell="heading" count="8" start="1" align="center"/>
{% elif name == "Fate" %}
  {{ picture(icons[name]) }}
  <text style="rules" min="tiny" align="center" pad="0 0 xs">{{ fate }}</text>
  {{ common.write_in("Aspect") }}
  {{ countdown(longest_fate) }}
{% else %}
  {{ picture(icons[name]) }}
  {% for extra in extras if extra.name == name %}
  <text style="rules" size="lead" min="tiny" align="center" pad="0 0 xs">{{ extra.text }}</text>
  {% endfor %}
  {{ countdown(rules.setback_die) if name == "Setback" }}
{% endif %}
{% endblock %}

{% block foot %}
{% if name == "Flair table" %}
{{ common.dagger_note("This table is our house rule.") }}
{% elif name not in ("Decline Gear", "Peril") %}
{{ common.dagger_note() }}
{% endif %}
{% endblock %}
