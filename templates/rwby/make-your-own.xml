{% extends "shared/handout.xml" %}
{% set title = "Make your own Huntsman" %}
{% set subtitle = "Fifteen minutes, a pencil and a blank sheet." %}
{% set zoom = 1.1 %}

{% component variants(kind, examples) %}
<table widths="{{ 'poster poster *' if face.is_tight else 'poster spot * poster' }}" zebra="tint">
  <head><th>{{ kind }}</th><th>Accuracy</th><th>Such as</th>{% if not face.is_tight %}<th/>{% endif %}</head>
  {% for variant, forms, drawn, color in examples %}
  <tr>
    <td style="strong snug">{{ variant | title }}</td>
    <td style="small snug">{{ accuracy[variant] | join("+") }}</td>
    <td style="small snug tight">{{ forms }}</td>
    {% if not face.is_tight %}
    <art name="weapon" of="{{ drawn }}|{{ variant }}" color="{{ color }}" h="xxl" align="center"/>
    {% endif %}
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
  {% for sitter in ("slate|#2466b8||trident", "amber|#d9730d", "fern|#2f8a4c||daggers") %}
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
      ("aggressive", "Hammer, scythe, gauntlets", "hammer", "#c8322b"),
      ("precise", "Daggers, rapier, claws", "rapier", "#2466b8"),
      ("elegant", "Sword, whip, staff", "whip", "#7a3fb0"),
    )) }}
    {{ variants("Ranged", (
      ("heavy", "Shotgun, launcher, bow", "shotgun", "#d9730d"),
      ("accurate", "Pistol, rifle", "rifle", "#2f8a4c"),
      ("energy", "Bolts guided by will", "", "#d1508f"),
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
  <grid cols="{{ 2 if face.is_tight else 3 }}" gap="xs">
    {% for name, effect in modifications.items() %}
    <text style="small tight" pad="0 m 0 0"><b>{{ name }}.</b> {{ effect }}</text>
    {% endfor %}
  </grid>
  <text style="rules">
    <b>Each Dust colour counts as one,</b> and Mixed Capacity needs two. A crystal adds to a melee hit, and a
    round to a shot.
  </text>
  <table widths="title 3* 6* 7*" zebra="tint">
    <head><th/><th pad="xxs 0">Dust</th><th pad="xxs s">Crystal</th><th pad="xxs s">Round</th></head>
    {% for dust in dusts %}
    <tr stroke="none">
      <column valign="middle" pad="0 0 0 xs">
        <art name="dust" of="{{ dust.element }}" color="{{ dust.color }}" w="lead" large="skip"/>
      </column>
      <td style="small strong tight" pad="xxs 0">{{ dust.name }} ({{ dust.element | lower }})</td>
      <td style="small tight" pad="xxs s">{{ dust.crystal | sentence }}</td>
      <td style="small tight" pad="xxs s">{{ dust.round | sentence }}</td>
    </tr>
    {% endfor %}
  </table>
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
