{% extends "shared/handout.xml" %}
{% set title = "Make your own Huntsman" %}
{% set subtitle = "Fifteen minutes, a pencil and a blank sheet." %}
{% set zoom = 1.2 %}

{% component variants(kind, examples) %}
<table widths="poster poster *">
  <head><th>{{ kind }}</th><th>Accuracy</th><th>Such as</th></head>
  {% for variant, forms in examples %}
  <tr>
    <td style="strong snug">{{ variant | title }}</td>
    <td style="snug">{{ accuracy[variant] | join("+") }}</td>
    <td style="small snug">{{ forms }}</td>
  </tr>
  {% endfor %}
</table>
{% endcomponent %}

{% block body %}
<row gap="l" valign="middle">
  <column style="section">
    {{ parts.heading("1. A name and a colour") }}
    <text style="rules">
      Pick a <b>name that brings a colour to mind</b>, and an emblem. You are human, or a Faunus with one animal
      trait; neither changes a number. Your team’s initials, leader first, make its name.
    </text>
  </column>
  {% for sitter in ("slate|#2466b8", "amber|#d9730d", "fern|#2f8a4c") %}
  <art name="portrait" of="{{ sitter }}" w="poster" large="skip"/>
  {% endfor %}
</row>
<column style="section">
  {{ parts.heading("2. Rank your attributes", "Use " ~ ranks | listed ~ ", once each") }}
  <grid cols="6" gap="s">
    {% for short, name in attributes.items() %}
    <column style="tile" pad="s m" gap="xxs">
      <text style="small strong">{{ name }}</text>
      {{ common.write_in(short) }}
    </column>
    {% endfor %}
  </grid>
  <text style="rules">
    A check adds two of them, so fill in each pair on your sheet. PER is in every defense:
    {% for name, pair in defence_pairs.items() %}<b>{{ name }}</b> {{ pair | join("+") }}{{ "." if loop.last else "," }}
    {% endfor %}
  </text>
</column>
<column style="section">
  {{ parts.heading("3. Build one weapon with two forms", "Suit your best attributes") }}
  <row gap="xl">
    {{ variants("Melee", (
      ("aggressive", "Hammer, scythe, gauntlets"), ("precise", "Daggers, rapier, claws"),
      ("elegant", "Sword, whip, staff")
    )) }}
    {{ variants("Ranged", (
      ("heavy", "Shotgun, launcher, bow"), ("accurate", "Pistol, rifle"), ("energy", "Bolts guided by will")
    )) }}
  </row>
  <text style="rules">
    Take one of each, and name the weapon. A hit deals {{ rules.damage_dice }}d{{ rules.damage_die }}; melee adds STR.
  </text>
</column>
<column style="section">
  {{ parts.heading("4. Invent a Semblance") }}
  <text style="rules">
    It is a power that nobody else has. Say what it does in one sentence, and agree it with the QM. You roll
    <b>WIL + another attribute</b> to use it: note the one that it favours.
  </text>
</column>
<column style="section" keep="">
  {{ parts.heading("5. Take as many modifications as your DIS", "Each only once") }}
  <grid gap="xs">
    {% for name, effect in modifications.items() %}
    <text style="small" pad="0 m 0 0"><b>{{ name }}.</b> {{ effect }}</text>
    {% endfor %}
  </grid>
  <text style="rules">
    <b>Each Dust colour counts as one,</b> and Mixed Capacity needs two. A crystal adds its effect to a melee hit, and a
    round to a shot.
  </text>
  <grid gap="xs">
    {% for dust in dusts %}
    <text style="small tight" pad="0 m 0 0">
      <b>{{ dust.name }} ({{ dust.element | lower }}).</b> <i>Crystal:</i> {{ dust.crystal }}.
      <i>Round:</i> {{ dust.round }}.
    </text>
    {% endfor %}
  </grid>
</column>
<column style="section">
  {{ parts.heading("6. Work out your pools") }}
  <row gap="s">
    {{ parts.tile("END + " ~ rules.health_base, "Health", "+%d with Armor" | format(rules.armor_health)) }}
    {{ parts.tile("PER + " ~ rules.aura_base, "Aura", "Takes damage first") }}
    {{ parts.tile("DIS + " ~ rules.capacity_base, "Capacity", "+%d if Augmented" | format(rules.augmented_capacity)) }}
  </row>
</column>
{% if face.is_tight and not large_print %}
<row gap="l" grow="1">
  {% for form in ("melee", "ranged") %}
  <text style="label outline" h="spot" valign="bottom">Sketch your {{ form }} form</text>
  {% endfor %}
</row>
{% endif %}
{% endblock %}
