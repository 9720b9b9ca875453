{# The rules by topic, for the reference cards and the handouts alike. #}

{% set titles = {
  "checks": "Checks", "cool": "The Rule of Cool", "turn": "Your turn", "attack": "Attacking", "defence": "Defending",
  "pools": "Your three pools", "semblance": "Semblance", "dust": "Dust", "statuses": "Statuses",
} %}
{% set icons = {
  "checks": "die", "cool": "cool", "turn": "target", "attack": "melee", "defence": "shield", "pools": "aura",
  "semblance": "semblance", "dust": "capacity", "statuses": "gear",
} %}

{% component heading(topic) %}
<row gap="m" valign="middle" keep="next" stroke="ink" line="medium" edges="b" pad="0 0 xs">
  <art name="icon" of="{{ icons[topic] }}" w="heading" color="accent"/>
  <h2 lines="1">{{ titles[topic] }}</h2>
</row>
{% endcomponent %}

{% component body(topic) %}
{% if topic == "checks" %}
  <text style="rules">
    Roll <b>{{ check_dice }} + two attributes</b>, and a d{{ rules.die }} for each level of Cool.
    Meet the threshold to succeed.†
  </text>
  <text style="rules">
    Only the first two dice are natural:
    <b>two {{ rules.die }}s (a natural {{ natural_best }}) always succeed, two 1s always fail.</b>
  </text>
  <text style="rules">You can retry most physical checks, but not Detection until something changes.</text>
{% elif topic == "cool" %}
  <text style="rules">
    Succeed at something spectacular, and the QM gives <b>the whole team</b> a level from next turn:
    <b>+1d{{ rules.die }} on checks, +1d{{ rules.damage_die }} damage.</b>
  </text>
  <text style="rules">
    A natural {{ natural_best }} gives a level, up to {{ rules.soft_cap }}, whose die joins that very roll.
    All is lost on a natural {{ natural_dice }} or when the encounter ends, and it fades if you coast.
  </text>
{% elif topic == "turn" %}
  <text style="rules">Highest WIL goes first. Enemies go last, unless they ambush you.†</text>
  <text style="rules">
    Take <b>{{ rules.actions }} actions</b>, at most {{ rules.attacks }} of them attacks or Semblance uses.
    An action can also move you {{ rules.move }} ft† or reload. A whole turn’s run is {{ rules.full_move }} ft.
  </text>
{% elif topic == "attack" %}
  <text style="rules">
    Roll accuracy against Defense, then <b>{{ rules.damage_dice }}d{{ rules.damage_die }}</b> damage. Melee adds STR.
    A shot reaches {{ rules.range }} ft and costs {{ rules.shot_cost }} Capacity.
    Without your own weapon, halve damage, rounding down.
  </text>
  <column gap="xxs">
    {% for margin in margins %}
    <text style="rules">
      <b>{{ "Beat Defense by" if loop.first else "By" }} {{ margin }}:</b> {{ margins[margin] }}.
    </text>
    {% endfor %}
  </column>
{% elif topic == "defence" %}
  <text style="rules">
    Enemies never roll. Pick a defence and roll against the attack’s threshold, or take its damage.
  </text>
  <text style="rules">
    <b>Dodge</b> and <b>Resist</b> suit any attack. <b>Parry</b> is for melee. <b>Semblance</b> needs 1 Aura left.
    <b>Dust</b> costs {{ rules.dust_cost }} Capacity and needs a Dust colour.†
  </text>
  <text style="rules">
    Beat the attack by {{ rules.threshold_step }} to <b>counter-attack</b>: one free attack on that enemy.†
  </text>
{% elif topic == "pools" %}
  <text style="rules">
    <b>Aura</b> takes damage first. At 0 you have no Semblance, and no PER on defences.
    It returns at 1 an hour, or overnight.
  </text>
  <text style="rules">
    <b>Health</b> takes the rest. At 0 you are unconscious. It returns with care, or at 1 a scene.
  </text>
  <text style="rules">
    <b>Capacity</b> pays for shots and Dust, or 1 for +{{ rules.boost }} on a check. At 0, spend an action to refill it.
  </text>
{% elif topic == "semblance" %}
  <text style="rules">
    Roll <b>WIL + an attribute</b> that the QM picks to suit the use. It lasts a turn;
    <b>WIL+END</b> keeps it up each turn after.
  </text>
  <text style="rules">
    Before rolling, <b>Empower</b> it: {{ rules.empower_cost }} Aura buys a d{{ rules.die }}.
    A failure costs {{ rules.failed_semblance_cost }} Aura.
  </text>
{% elif topic == "dust" %}
  <text style="rules">
    A <b>crystal</b> adds its effect to a melee hit, and a <b>round</b> to a shot, for {{ rules.dust_cost }} more
    Capacity.
  </text>
  <text style="rules">
    A <b>phial</b> does whatever you can describe with its element. It costs {{ rules.phial_cost }}, and rolls DIS +
    the colour’s attribute.
  </text>
{% else %}
  <column gap="xxs">
    {% for name in statuses %}<text style="rules"><b>{{ name }}:</b> {{ statuses[name] }}.</text>{% endfor %}
  </column>
  <text style="rules"><i>Each lasts a turn unless it says otherwise.</i></text>
{% endif %}
{% endcomponent %}
