{% extends "shared/handout.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set title = "QM’s guide" %}
{% set subtitle = "You never roll, you need not reveal a threshold, and you may overrule anything." %}
{% set zoom = 1.25 %}
{% block body %}
{% set meanings = ("Anyone trained should manage", "A day’s work for a Huntsman", "An ordinary person’s best ever", "An action hero’s set piece", "Veterans and superpowers", "They will tell this for years", "Nature steps aside") %}
<row gap="18">
  <column style="section">
    {{ parts.heading("Thresholds", "Chance at +5") }}
    <table widths="22 66 * 34">{% for threshold, name in rules.ladder.items() %}
      <tr><td style="strong" size="11">{{ threshold }}</td><td style="strong">{{ name }}</td><td size="9.5">{{ meanings[loop.index0] }}</td><td align="right">{{ rules.chance(5, threshold) | percent }}</td></tr>
    {% endfor %}</table>
  </column>
  <column style="section">{{ parts.heading("Statuses on enemies") }}{{ topics.body("statuses", 10) }}</column>
</row>
<column style="section">
  {{ parts.heading("Which pair?") }}
  <grid cols="5" gap="3">{% for name, pair in pairs.items() %}<text style="tile small" align="center" pad="3 1"><b>{{ name }}</b> {{ pair | join("+") }}</text>{% endfor %}</grid>
</column>
<row gap="18">
  <column style="section">
    {{ parts.heading("Running enemies") }}
    <text style="rules">After the team, each enemy moves and makes one attack: its usual one or its Special.† The target defends against the threshold, or takes the damage. A status that lowers Attack or Special lowers that threshold. Cover adds to a character’s defence roll.† A Staggered enemy moves or attacks, not both.†</text>
    <text style="rules"><b>When a hit beats Defense,</b> the player chooses one reward. The bonus dice are on the enemy’s card.</text>
    <column gap="1">{% for margin, reward in margins.items() %}<text style="rules"><b>By {{ margin }}:</b> {{ reward }}.</text>{% endfor %}</column>
  </column>
  <column style="section">
    {{ parts.heading("Awarding Cool") }}
    <text style="rules">It takes <b>an idea that impresses you, and a success.</b> The level starts next turn, for everyone. Ask for more each time: one or two levels an encounter is usual.</text>
    <text style="rules">Naturals stop at {{ rules.soft_cap }}; you have no cap. Take a level away when the team repeats itself, and all of them on a natural {{ natural_dice }} or when the encounter ends.</text>
    {{ parts.heading("The setting’s words") }}
    <text style="rules">The team are students, training as <b>Huntsmen</b> to fight monsters called <b>Grimm</b>. <b>Aura</b> shields them, and <b>Dust</b> is elemental ammunition. A <b>Semblance</b> is a personal power: set a threshold for each use, as for any check.</text>
  </column>
</row>
<column style="section">
  {{ parts.heading("Things that are cool†") }}
  <grid gap="3">{% for idea in ideas %}<row gap="2"><text style="small strong" w="14" color="accent">{{ loop.index }}</text><text style="small">{{ idea }}</text></row>{% endfor %}</grid>
</column>
<break/>
{{ parts.heading("Enemies†", "Attacks read threshold / damage. Bonus is the extra dice for beating Defense by " ~ rules.threshold_step ~ ".") }}
<table widths="92 24 32 38 30 34 36 *" zebra="tint">
  <head>{% for name in ("Enemy", "Cool", "Health", "Defense", "Bonus", "Attack", "Special", "Ability") %}<th pad="2" size="7.5">{{ name }}</th>{% endfor %}</head>
  {% for enemy in enemies | sort(attribute="roc") %}
  <tr stroke="none"><td size="9" pad="1 2" leading="1.12"><b>{{ enemy.name }}</b><br/>{{ enemy.kind }}</td>
    {% for value in (enemy.roc, enemy.health, enemy.defense, enemy.bonus ~ "d" ~ rules.damage_die, enemy.attack.threshold ~ " / " ~ enemy.attack.damage, enemy.special.threshold ~ " / " ~ enemy.special.damage) %}<td size="9.5" pad="1 2">{{ value }}</td>{% endfor %}
    <td size="9" pad="1 2" leading="1.12">{{ enemy.ability }}</td>
  </tr>
  {% endfor %}
</table>
{% endblock %}
