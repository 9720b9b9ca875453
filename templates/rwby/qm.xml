{% extends "shared/handout.xml" %}
{% set title = "QM’s guide" %}
{% set subtitle = "You never roll. You may hide a threshold, or overrule anything." %}
{% set zoom = 1.08 %}
{% set meanings = {
  "Simple": "Easy, with training", "Average": "A hunter’s daily work",
  "Challenging": "A civilian’s best ever", "Amazing": "A hero’s set piece",
  "Superhuman": "A veteran’s finest hour", "Legendary": "Told for years",
  "Impossible": "Nature steps aside",
} %}

{% component entry(enemy, is_tight) %}
{% set numbers = enemy_numbers(enemy) %}
{% set words = "card-text tight" if is_tight else "small tight" %}
<column style="plate" clip="true" keep="whole">
  <row fill="ink" gap="s" pad="xs m" valign="middle">
    <h2 size="{{ 'lead' if is_tight else 'subhead' }}" lines="1" color="paper">{{ enemy.name }}</h2>
    <text style="card-text tight" w="{{ '*' if large_print else 'fit' }}" color="paper">
      {{ enemy.kind }}, Cool {{ enemy.roc }}
      {% if is_tight %}
      · Health <b>{{ enemy.health }}</b> · Defense <b>{{ enemy.defense }}</b> · Bonus <b>{{ numbers.bonus }}</b>
      {% endif %}
    </text>
  </row>
  <row gap="0" grow="1">
    <column style="bestiary-scene {{ 'booklet-spot' if is_tight }}" cut="0" clip="true">
      <column grow="9">{{ parts.encounter(numbers) }}</column>
      {% if not is_tight %}
      <row fill="tint" pad="xs xxs" grow="1" valign="middle">
        {% for name, value in (("Health", enemy.health), ("Defense", enemy.defense), ("Bonus", numbers.bonus)) %}
        {{ parts.figure(value, name, size="lead") }}
        {% endfor %}
      </row>
      {% endif %}
    </column>
    <column gap="{{ 'xxs' if is_tight else 'xs' }}" pad="{{ 'xxs s' if is_tight else 's m' }}" valign="middle">
      <text style="{{ words }}" color="muted"><i>{{ enemy.text }}</i></text>
      {{ parts.attack_line(enemy.attack) }}
      {{ parts.attack_line(enemy.special) }}
      <text style="{{ words }}"><b color="accent">Special.</b> {{ enemy.special.text }}</text>
      {% if enemy.ability %}
       <text style="{{ words }}"><b color="accent">Trait.</b> {{ enemy.ability }}</text>
       {% endif %}
    </column>
  </row>
</column>
{% endcomponent %}

{% component own_enemy() %}
<column style="section" pad="s 0 0" grow="1">
  {{ parts.heading("An enemy of your own", "Borrow the numbers of one with the same Cool") }}
  <row gap="l" grow="1">
    <text style="fine write-box" w="sign" valign="bottom" align="center" pad="xs">Draw it</text>
    <column gap="s" valign="spread">
      {{ common.write_in("Name") }}
      <row gap="m">{% for name in ("Health", "Defense", "Bonus") %}{{ common.write_in(name) }}{% endfor %}</row>
      {% for name in ("Attack", "Special", "Trait") %}{{ common.write_in(name) }}{% endfor %}
    </column>
  </row>
</column>
{% endcomponent %}

{% component cool_ideas(ideas) %}
<column style="section" pad="0 0 s">
  {{ parts.heading("Things that are cool†") }}
  <row gap="l">
    {% for half in ideas | slice(1 if large_print else 2) %}
    {% set before = 0 if loop.first else ideas | length - half | length %}
    <column gap="xs">
      {% for idea in half %}
      <row gap="xs">
        <text style="small strong" w="xl" color="accent">{{ before + loop.index }}</text>
        <text style="small">{{ idea }}</text>
      </row>
      {% endfor %}
    </column>
    {% endfor %}
  </row>
</column>
{% endcomponent %}

{% macro picture(name, of) %}
{% if not face.is_tight %}
<column w="scene" cut="l" clip="true">
  <art name="{{ name }}" of="{{ of }}" fit="cover" h="seal" grow="1" color="accent"/>
</column>
{% endif %}
{% endmacro %}

{% block body %}
<row gap="xxl">
  <column style="section" pad="{{ 's 0 0' if face.is_tight else 0 }}">
    {{ parts.heading("Thresholds", "Chance at +7") }}
    <table widths="xxl 64 * thumb thumb">
      <head><th/><th/><th/>{% for level in (0, 2) %}<th style="status-head">Cool {{ level }}</th>{% endfor %}</head>
      {% for rung in rungs %}
      <tr>
        <td style="strong" size="lead" pad="xs 0">{{ rung.threshold }}</td>
        <td style="strong" pad="xs 0">{{ rung.name }}</td>
        <td size="small">{{ meanings[rung.name] }}</td>
        {% for level in (0, 2) %}
        {% set chance = rules.chance(7, rung.threshold, level) %}
        <td style="odds-cell {{ 'odds-slim' if chance < 0.015 }}">{{ chance | percent }}</td>
        {% endfor %}
      </tr>
      {% endfor %}
    </table>
  </column>
  <column style="section" pad="{{ 's 0' if face.is_tight else 0 }}">
    {{ parts.heading("Statuses on enemies", "Most last a turn") }}
    {{ parts.status_key(across=2) }}
  </column>
</row>
<column style="section" grow="{{ 1 if face.is_tight and not large_print else 0 }}">
  {{ parts.heading("Which pair?") }}
  <grid cols="5" gap="xs" grow="1">
    {% for name in pairs %}
    <text style="tile small" align="center" pad="{{ 's' if face.is_tight else 'm' }} xxs"
          lines="1" min="note">
      <b>{{ name }}</b> {{ pairs[name] | join("+") }}
    </text>
    {% endfor %}
  </grid>
</column>
<column style="section" gap="m">
  {{ parts.heading("Running enemies") }}
  <row gap="xl">
    {{ picture("encounter", "bear") }}
    <column gap="s">
      <text style="rules">
        After the team, each enemy moves and makes one attack: its usual one or its Special.† The target defends
        against the threshold, or takes the damage. A status that lowers Attack or Special lowers that threshold.
        Cover adds to a character’s defense roll.† A Staggered enemy moves or attacks, not both.†
      </text>
      <text style="rules">
        <b>When a hit beats Defense,</b> the player chooses one reward. The bonus dice are on the enemy’s card.
      </text>
      {{ parts.margin_rows("small") }}
    </column>
  </row>
</column>
<row gap="xl">
  <column style="section" gap="m" pad="{{ 'l 0 s' if face.is_tight else 0 }}">
    {{ parts.heading("Awarding Cool") }}
    <text style="rules">
      It takes <b>an idea that impresses you, and a success.</b> The level starts next turn, for everyone.
      Ask for more each time: one or two levels an encounter is usual.
    </text>
    <text style="rules">
      Naturals stop at {{ rules.soft_cap }}; you have no cap. Take a level away when the team repeats itself,
      and all of them on a natural {{ natural_dice }} or when the encounter ends.
    </text>
    <text style="panel small">
      The team are students, training as <b>hunters</b> to fight monsters called <b>Grimm</b>. <b>Aura</b> shields
      them, and <b>Dust</b> is elemental ammunition. A <b>Semblance</b> is a personal power: set a threshold for each
      use, as for any check.
    </text>
  </column>
  {{ picture("spot", "cool") }}
</row>
{% if face.is_tight %}
<art name="spot" of="ambush" style="rules-scene" grow="1"/>
{% if not large_print %}<break/>{% endif %}
{{ cool_ideas(ideas) }}
<art name="spot" of="stunt" style="rules-scene" grow="1"/>
{% endif %}
<break/>

<column gap="m">
  {{ parts.heading(
    "Enemies†", "Bonus is the extra damage for beating Defense by %d." | format(rules.threshold_step)
  ) }}
  {# Six fill half a page, which is shorter on A4. #}
  <grid gap="{{ 'xl' if not face.is_tight else 'l' if face.height > 600 else 's' }}"
        cols="{{ 1 if face.is_tight else 2 }}">
    {% for enemy in enemies | sort(attribute="roc") %}{{ entry(enemy, face.is_tight) }}{% endfor %}
  </grid>
</column>
{% if face.is_tight %}
{{ own_enemy() if not large_print }}
{% else %}
{{ cool_ideas(ideas) }}
{% endif %}
{% endblock %}
