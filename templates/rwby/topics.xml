{# The rules by topic, for the reference cards and the handouts alike. #}
{% import "rwby/parts.xml" as parts %}

{% set titles = {
  "checks": "Checks", "cool": "The Rule of Cool", "turn": "Your turn", "attack": "Attacking", "defence": "Defending",
  "pools": "Your three pools", "semblance": "Semblance", "dust": "Dust", "statuses": "Statuses",
} %}
{% set icons = {
  "checks": "die", "cool": "cool", "turn": "target", "attack": "melee", "defence": "shield", "pools": "aura",
  "semblance": "semblance", "dust": "capacity", "statuses": "gear",
} %}
{# The numbers at the foot of each card. #}
{% set figures = {
  "checks": ((check_dice, "plus a pair"), ("+1d%d" % rules.die, "a level of Cool")),
  "cool": (("+1d%d" % rules.die, "on checks"), ("+1d%d" % rules.damage_die, "damage")),
  "turn": ((rules.actions, "actions"), (rules.attacks, "attacks"), ("%d ft" % rules.move, "a move")),
  "attack": ((cool_levels[0].damage, "plus STR in melee"),
             ("%d ft" % rules.range, "a shot, for %d Capacity" % rules.shot_cost)),
  "defence": ((check_dice, "plus a defense"), ("By %d" % rules.threshold_step, "counter-attack")),
  "pools": (("PER+%d" % rules.aura_base, "Aura"), ("END+%d" % rules.health_base, "Health"),
            ("DIS+%d" % rules.capacity_base, "Capacity")),
  "semblance": ((check_dice, "plus WIL and another"), ("+1d%d" % rules.die, "Empowered")),
  "dust": (("+%d" % rules.dust_cost, "crystal or round"), (rules.phial_cost, "phial")),
  "statuses": (("1 turn", "unless it says otherwise"),),
} %}

{% component heading(topic) %}
<row gap="m" valign="middle" keep="next" stroke="ink" line="medium" edges="b" pad="0 0 xs">
  <art name="icon" of="{{ icons[topic] }}" w="heading" color="accent"/>
  <h2 lines="1">{{ titles[topic] }}</h2>
</row>
{% endcomponent %}

{% component body(topic, style="rules") %}
{% if topic == "checks" %}
  <text style="{{ style }}">
    Roll <b>{{ check_dice }} + two attributes</b>, and a d{{ rules.die }} for each level of Cool.
    Meet the threshold to succeed.†
  </text>
  <text style="{{ style }}">
    Only the first two dice are natural:
    <b>two {{ rules.die }}s (a natural {{ natural_best }}) always succeed, two 1s always fail.</b>
  </text>
  <text style="{{ style }}">You can retry most physical checks, but not Detection until something changes.</text>
{% elif topic == "cool" %}
  <text style="{{ style }}">
    Succeed at something spectacular, and the QM gives <b>the whole team</b> a level from next turn:
    <b>+1d{{ rules.die }} on checks, +1d{{ rules.damage_die }} damage.</b>
  </text>
  <text style="{{ style }}">
    A natural {{ natural_best }} gives a level, up to {{ rules.soft_cap }}, whose die joins that very roll.
    All is lost on a natural {{ natural_dice }} or when the encounter ends, and it fades if you coast.
  </text>
{% elif topic == "turn" %}
  <text style="{{ style }}">Highest WIL goes first. Enemies go last, unless they ambush you.†</text>
  <text style="{{ style }}">
    Take <b>{{ rules.actions }} actions</b>, at most {{ rules.attacks }} of them attacks or Semblance uses.
    An action can also move you {{ rules.move }} ft† or reload. A whole turn’s run is {{ rules.full_move }} ft.
  </text>
{% elif topic == "attack" %}
  <text style="{{ style }}">
    Roll accuracy against Defense, then <b>{{ rules.damage_dice }}d{{ rules.damage_die }}</b> damage. Melee adds STR.
    A shot reaches {{ rules.range }} ft and costs {{ rules.shot_cost }} Capacity.
    Without your own weapon, halve damage, rounding down.
  </text>
  {{ parts.margin_rows(style) }}
{% elif topic == "defence" %}
  <text style="{{ style }}">
    Enemies never roll. Roll a defense against the attack’s threshold, or take its damage.
  </text>
  <text style="{{ style }}">
    <b>Dodge</b> and <b>Resist</b> suit any attack. <b>Parry</b> is for melee. <b>Semblance</b> needs 1 Aura left.
    <b>Dust</b> costs {{ rules.dust_cost }} Capacity and needs a Dust colour.†
  </text>
  <text style="{{ style }}">
    Beat the attack by {{ rules.threshold_step }} to <b>counter-attack</b>: one free attack on that enemy.†
  </text>
{% elif topic == "pools" %}
  <text style="{{ style }}">
    <b>Aura</b> takes damage first. At 0 you have no Semblance, and no PER on defenses.
    It returns at 1 an hour, or overnight.
  </text>
  <text style="{{ style }}">
    <b>Health</b> takes the rest. At 0 you are unconscious. It returns with care, or at 1 a scene.
  </text>
  <text style="{{ style }}">
    <b>Capacity</b> pays for shots and Dust, or 1 for +{{ rules.boost }} on a check. At 0, spend an action to refill it.
  </text>
{% elif topic == "semblance" %}
  <text style="{{ style }}">
    Roll <b>WIL + an attribute</b> that the QM picks to suit the use. It lasts a turn;
    <b>WIL+END</b> keeps it up each turn after.
  </text>
  <text style="{{ style }}">
    Before rolling, <b>Empower</b> it: {{ rules.empower_cost }} Aura buys a d{{ rules.die }}.
    A failure costs {{ rules.failed_semblance_cost }} Aura.
  </text>
{% elif topic == "dust" %}
  <text style="{{ style }}">
    A <b>crystal</b> adds its effect to a melee hit, and a <b>round</b> to a shot, for {{ rules.dust_cost }} more
    Capacity.
  </text>
  <text style="{{ style }}">
    A <b>phial</b> does whatever you can describe with its element. It costs {{ rules.phial_cost }}, and rolls DIS +
    the colour’s attribute.
  </text>
{% else %}
  <text style="{{ style }}">{% for name in statuses %}<b>{{ name }}:</b> {{ statuses[name] }}. {% endfor %}</text>
{% endif %}
{% endcomponent %}
