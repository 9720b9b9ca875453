{# Each topic in the fewest words, for the reference cards and the screen. #}

{# Use with call: the body is the rule. #}
{% macro point(name, style) %}
<text style="{{ style }}"><span color="accent"><b>{{ name }}</b></span> {{ caller() }}</text>
{% endmacro %}

{% component points(topic, style) %}
{% if topic == "checks" %}
  {% call point("Roll", style) %}
    {{ check_dice }} + two attributes, and meet the threshold.†
  {% endcall %}
  {% call point("Two %ds" % rules.die, style) %}
    on the first two dice always succeed, and <b>two 1s</b> always fail.
  {% endcall %}
  {% call point("Retry", style) %}most physical checks, but not Detection until something changes.{% endcall %}
{% elif topic == "cool" %}
  {% call point("Gain", style) %}
    a level for <b>the whole team</b>, from next turn, by a spectacular success.
  {% endcall %}
  {% call point("A natural %d" % natural_best, style) %}
    gives a level, up to {{ rules.soft_cap }}, whose die joins that very roll.
  {% endcall %}
  {% call point("Lose", style) %}
    it all on a natural {{ natural_dice }}, or when the encounter ends. It fades if you coast.
  {% endcall %}
{% elif topic == "turn" %}
  {% call point("Highest WIL", style) %}goes first. Enemies go last, unless they ambush you.†{% endcall %}
  {% call point("Take %d actions:" % rules.actions, style) %}
    at most {{ rules.attacks }} attacks or Semblance uses. Others reload, or move {{ rules.move }}&#160;ft.†
    A whole turn’s run is {{ rules.full_move }}&#160;ft.
  {% endcall %}
{% elif topic == "attack" %}
  {% call point("Roll", style) %}
    accuracy against Defense. Without your own weapon, halve damage (round down).
  {% endcall %}
  <column gap="xxs">
    {% for margin in margins %}{% call point("By %d:" % margin, style) %}{{ margins[margin] }}{% endcall %}{% endfor %}
  </column>
{% elif topic == "defence" %}
  {% call point("Dodge or Resist", style) %}
    any attack, or <b>Parry</b> in melee. Fail, and take its damage.
  {% endcall %}
  {% call point("Semblance", style) %}
    needs 1 Aura left. <b>Dust</b> needs a colour, and costs {{ rules.dust_cost }} Capacity.†
  {% endcall %}
  {% call point("Win by %d" % rules.threshold_step, style) %}for a free attack on that enemy.†{% endcall %}
{% elif topic == "pools" %}
  {% for name in ("Aura", "Health", "Capacity") %}{{ pool(name, style) }}{% endfor %}
{% elif topic == "semblance" %}
  {% call point("Roll", style) %}<b>WIL + an attribute</b> that the QM picks.{% endcall %}
  {% call point("It lasts", style) %}a turn. <b>WIL+END</b> keeps it up.{% endcall %}
  {% call point("Empower", style) %}it first: {{ rules.empower_cost }} Aura buys a d{{ rules.die }}.{% endcall %}
  {% call point("A failure", style) %}costs {{ rules.failed_semblance_cost }} Aura.{% endcall %}
{% else %}
  {% call point("A crystal", style) %}
    adds its effect to a melee hit, and a <b>round</b> to a shot, for {{ rules.dust_cost }} more Capacity.
  {% endcall %}
  {% call point("A phial", style) %}
    does what you describe with its element, for {{ rules.phial_cost }} Capacity. Roll DIS + the colour’s attribute.
  {% endcall %}
{% endif %}
{% endcomponent %}

{% component pool(name, style) %}
{% call point(name, style) %}
  {% if name == "Aura" %}
  takes damage first. At 0: no Semblance, no PER on defenses. Regain 1 an hour, or all overnight.
  {% elif name == "Health" %}
  takes the rest. At 0 you are unconscious. Regain 1 a scene, or more with care.
  {% else %}
  buys shots, Dust, or +{{ rules.boost }} on a check. At&#160;0, an action refills it.
  {% endif %}
{% endcall %}
{% endcomponent %}
