{% extends "shared/handout.xml" %}
{% set title = "Make your own hunter" %}
{% set subtitle = "Fifteen minutes, a pencil and a blank sheet." %}
{% set zoom = 1.2 %}
{% set weapons = (
  ("Melee", "aggressive", "Hammer, scythe, gauntlets", "hammer", "#c8322b"),
  ("Melee", "precise", "Daggers, rapier, claws", "rapier", "#2466b8"),
  ("Melee", "elegant", "Sword, whip, staff", "whip", "#7a3fb0"),
  ("Ranged", "heavy", "Shotgun, launcher, bow", "shotgun", "#d9730d"),
  ("Ranged", "accurate", "Pistol, rifle", "rifle", "#2f8a4c"),
  ("Ranged", "energy", "Bolts guided by will", "", "#d1508f"),
) %}
{% set sitters = (
  ("Slate", "#2466b8", "|trident"), ("Amber", "#d9730d", "fox ears|hammer"), ("Fern", "#2f8a4c", "|daggers"),
) %}
{% set signs = ("shield", "capacity", "boot", "gear", "ranged", "fist") %}

{% component weapon(kind, variant, forms, drawn, color) %}
<column style="plate" gap="xxs" pad="0 0 xs" clip="true" keep="whole">
  <column fill="tint" pad="{{ 'xs s' if face.is_tight else 's l' }}" large="skip">
    <art name="weapon" of="{{ drawn }}|{{ variant }}" color="{{ color }}"
         h="{{ 'spot' if face.is_tight else 'poster' }}"/>
  </column>
  <row pad="xs m 0" gap="s" valign="bottom">
    <h2 size="{{ 'lead' if face.is_tight else 'subhead' }}" lines="1">{{ variant | title }}</h2>
    <text style="small strong solid" w="fit" color="accent">{{ accuracy[variant] | join("+") }}</text>
  </row>
  <text style="small tight" pad="0 m"><b>{{ kind }}.</b> {{ forms }}</text>
</column>
{% endcomponent %}

{# White Dust would vanish on paper, so it takes the blue of ice. #}
{% macro ink_for(dust) %}{{ "#3d9cc9" if dust.element == "Ice" else darkened(dust.color, 0.7) }}{% endmacro %}

{% component dust_table() %}
<table widths="headline 5* 7.6* 10*" zebra="tint">
  <head><th/><th>Dust</th><th>A crystal, on a melee hit</th><th>A round, on a shot</th></head>
  {% set air = "xxs s" if large_print else "3 s" if face.is_tight else "m s" %}
  {% for dust in dusts %}
  <tr stroke="none">
    <column valign="middle" pad="xxs 0">
      <art name="dust" of="{{ dust.element }}" color="{{ ink_for(dust) }}" large="skip"
           h="{{ 'lead' if face.is_tight else 'title' }}"/>
    </column>
    <td style="tight" pad="{{ air }}"><b>{{ dust.name }}</b> {{ dust.element | lower }}</td>
    <td style="small tight" pad="{{ air }}">{{ dust.crystal | sentence }}</td>
    <td style="small tight" pad="{{ air }}">{{ dust.round | sentence }}</td>
  </tr>
  {% endfor %}
</table>
{% endcomponent %}

{% macro pool(shape, color, name, sum, note) %}
<row style="tile" gap="m" pad="m">
  {% if not face.is_tight %}<art name="plate" of="{{ shape }} solid" color="{{ color }}" w="banner"/>{% endif %}
  <column>
    <text font="body-bold" size="heading" lines="1">{{ sum }}</text>
    <text style="small strong tight">{{ name }}</text>
    <text style="card-text" color="muted">{{ note }}</text>
  </column>
</row>
{% endmacro %}

{% block body %}
<column style="section" gap="m">
  {{ parts.heading("1. A name and a colour") }}
  <row gap="m" valign="middle">
    <column gap="m" w="{{ '2*' if face.is_tight else 'scene' }}" pad="0 l 0 0">
      <text style="rules">Pick a <b>name that brings a colour to mind</b>, and an emblem.</text>
      <text large="only">{{ sitters | map("first") | list | listed }} would all do.</text>
      <text style="rules">You are human, or a Faunus with one animal trait; neither changes a number.</text>
      <text style="rules">Your team’s initials, leader first, make its name.</text>
    </column>
    {% for name, color, looks in sitters %}
    <column gap="xs" large="skip">
      <art name="portrait" of="{{ name | lower }}|{{ color }}|{{ looks }}"/>
      <h2 size="lead" align="center" color="{{ darkened(color) }}">{{ name }}</h2>
    </column>
    {% endfor %}
  </row>
</column>
<column style="section" gap="m">
  {{ parts.heading("2. Rank your attributes", "Use " ~ ranks | listed ~ ", once each") }}
  <grid cols="{{ 2 if large_print else 6 }}" gap="m">
    {% for short, name in attributes.items() %}
    <column style="tile" pad="s" gap="xs" align="center">
      <h2 align="center">{{ short }}</h2>
      <text style="write-box" fill="paper" w="banner" h="headline" field="{{ short }}"/>
      <text style="small" align="center" lines="1" min="tiny">{{ name }}</text>
    </column>
    {% endfor %}
  </grid>
  <text style="rules">
    A check adds two of them, so fill in each pair on your sheet. <b>PER is in every defense:</b>
    {% for name, pair in defence_pairs.items() %}{{ name }} {{ pair | join("+") }}{{ "." if loop.last else "," }}
    {% endfor %}
  </text>
</column>
<column style="section" gap="m">
  {{ parts.heading("3. Build one weapon with two forms", "Each rolls its pair for accuracy") }}
  <grid cols="{{ 1 if large_print else 3 }}" gap="m">{% for each in weapons %}{{ weapon(*each) }}{% endfor %}</grid>
  <text style="rules">
    Take <b>one melee form and one ranged</b>, and name it.
    A hit deals {{ rules.damage_dice }}d{{ rules.damage_die }}; melee adds STR.
  </text>
</column>
{% if not large_print %}<break/>{% endif %}
<row gap="xl">
  <column style="section" gap="m">
    {{ parts.heading("4. Invent a Semblance") }}
    <text style="rules">
      It is a power that nobody else has. Say what it does in one sentence, and agree it with the QM. You roll
      <b>WIL + another attribute</b> to use it: note the one that it favours.
    </text>
    {% if not face.is_tight %}<lines count="3" field="Semblance"/>{% endif %}
  </column>
  {% if not face.is_tight %}<art name="spot" of="semblance" style="topic-picture"/>{% endif %}
</row>
{{ parts.air() if face.is_tight }}
<column style="section" gap="m" keep="">
  {{ parts.heading("5. Take as many modifications as your DIS", "Each only once") }}
  <grid cols="{{ 1 if large_print else 2 if face.is_tight else 3 }}" gap="s">
    {% for name, effect in modifications.items() %}
    <row style="plate" gap="m" pad="{{ 'xs s' if face.is_tight else 'm' }}" valign="middle">
      <art name="icon" of="{{ loop.cycle(*signs) }}" w="xxl" color="accent" large="skip"/>
      <text style="small tight"><b>{{ name }}</b><br/>{{ effect }}</text>
    </row>
    {% endfor %}
  </grid>
  <text style="rules"><b>Each Dust colour counts as one,</b> and Mixed Capacity needs two.</text>
  {{ dust_table() }}
</column>
{{ parts.air() if face.is_tight }}
<column style="section" gap="m">
  {{ parts.heading("6. Work out your pools") }}
  <grid cols="{{ 1 if large_print else 3 }}" gap="s">
    {{ pool("aura", "#2466b8", "Aura", "PER + " ~ rules.aura_base, "Takes damage first") }}
    {{ pool("health", "accent", "Health", "END + " ~ rules.health_base, "+%d with Armor" % rules.armor_health) }}
    {{ pool("capacity", "#d9a21b", "Capacity", "DIS + " ~ rules.capacity_base,
            "+%d if Augmented" % rules.augmented_capacity) }}
  </grid>
</column>
{% endblock %}
