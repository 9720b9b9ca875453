{% extends "shared/handout.xml" %}
{% set title = "QM’s guide" %}
{% set subtitle = "You never roll. You may hide a threshold, or overrule anything." %}
{% set zoom = 1.25 %}
{% set meanings = {
  "Simple": "Anyone trained should manage", "Average": "A day’s work for a Huntsman",
  "Challenging": "An ordinary person’s best ever", "Amazing": "An action hero’s set piece",
  "Superhuman": "Veterans and superpowers", "Legendary": "They will tell this for years",
  "Impossible": "Nature steps aside",
} %}

{% component entry(enemy, is_tight) %}
{% set numbers = enemy_numbers(enemy) %}
<column gap="xxs" keep="whole">
  <row style="tab-row" line="thin">
    <h2 size="lead" lines="1">{{ enemy.name }}</h2>
    <text style="card-text tight" w="fit">
      Health <b>{{ enemy.health }}</b> · Defense <b>{{ enemy.defense }}</b> · Bonus <b>{{ numbers.bonus }}</b>
    </text>
  </row>
  <row gap="m" valign="top" pad="xs 0 0">
    <column style="bestiary-scene {{ 'booklet-spot' if is_tight }}" clip="true">{{ parts.encounter(numbers) }}</column>
    <text style="{{ 'small' if is_tight else 'card-text' }} tight">
      <span color="accent"><b>{{ enemy.kind }}, Cool {{ enemy.roc }}.</b></span> <i>{{ enemy.text }}</i><br/>
      {{ parts.enemy_facts(enemy) }} {{ enemy.ability }}
    </text>
  </row>
</column>
{% endcomponent %}

{% block body %}
<row gap="xxl">
  <column style="section">
    {{ parts.heading("Thresholds", "Chance at +5") }}
    <table widths="headline seal * banner">
      {% for rung in rungs %}
      <tr>
        <td style="strong" size="lead">{{ rung.threshold }}</td>
        <td style="strong">{{ rung.name }}</td>
        <td size="small">{{ meanings[rung.name] }}</td>
        <td align="right">{{ rules.chance(5, rung.threshold) | percent }}</td>
      </tr>
      {% endfor %}
    </table>
  </column>
  <column style="section">
    {{ parts.heading("Statuses on enemies", "Most last a turn") }}
    {{ parts.status_key(across=2) }}
  </column>
</row>
<column style="section">
  {{ parts.heading("Which pair?") }}
  <grid cols="5" gap="xs">
    {% for name in pairs %}
    <text style="tile small" align="center" pad="s xxs"><b>{{ name }}</b> {{ pairs[name] | join("+") }}</text>
    {% endfor %}
  </grid>
</column>
<row gap="xxl">
  <column style="section">
    {{ parts.heading("Running enemies") }}
    <text style="rules">
      After the team, each enemy moves and makes one attack: its usual one or its Special.† The target defends
      against the threshold, or takes the damage. A status that lowers Attack or Special lowers that threshold.
      Cover adds to a character’s defence roll.† A Staggered enemy moves or attacks, not both.†
    </text>
    <text style="rules">
      <b>When a hit beats Defense,</b> the player chooses one reward. The bonus dice are on the enemy’s card.
    </text>
    <column gap="xxs">
      {% for margin in margins %}<text style="rules"><b>By {{ margin }}:</b> {{ margins[margin] }}.</text>{% endfor %}
    </column>
  </column>
  <column style="section">
    {{ parts.heading("Awarding Cool") }}
    <text style="rules">
      It takes <b>an idea that impresses you, and a success.</b> The level starts next turn, for everyone.
      Ask for more each time: one or two levels an encounter is usual.
    </text>
    <text style="rules">
      Naturals stop at {{ rules.soft_cap }}; you have no cap. Take a level away when the team repeats itself,
      and all of them on a natural {{ natural_dice }} or when the encounter ends.
    </text>
    {{ parts.heading("The setting’s words") }}
    <text style="rules">
      The team are students, training as <b>Huntsmen</b> to fight monsters called <b>Grimm</b>. <b>Aura</b> shields
      them, and <b>Dust</b> is elemental ammunition. A <b>Semblance</b> is a personal power: set a threshold for each
      use, as for any check.
    </text>
  </column>
</row>
<column style="section">
  {{ parts.heading("Things that are cool†") }}
  <grid gap="xs">
    {% for idea in ideas %}
    <row gap="xs" pad="0 m 0 0">
      <text style="small strong" w="xl" color="accent">{{ loop.index }}</text><text style="small">{{ idea }}</text>
    </row>
    {% endfor %}
  </grid>
</column>
<break/>

{{ parts.heading(
  "Enemies†", "Bonus is the extra damage for beating Defense by %d." | format(rules.threshold_step)
) }}
<grid gap="body">
  {% for enemy in enemies | sort(attribute="roc") %}{{ entry(enemy, face.is_tight) }}{% endfor %}
</grid>
{% endblock %}
