{# A topic in fewer words than topics.xml has, since its numbers are in the strip. #}
{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% import "xgear/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% set band = "rules-back" %}
{% set is_list = topic in ("aspects", "improvise") %}
{% set is_roomy = not face.is_tight and face.width < face.height %}
{% set is_tall = face.height > 1.6 * face.width %}
{% set zoom = 1.25 if is_tall else 1 %}
{% set share = (0.44 if is_tall else 0.49) if is_roomy else 0.22 if is_list else 0.32 %}
{% set figures = {
  "test": quality_targets,
  "dark": [(rules.damage, "damage on a miss"), (rules.forced_dark_damage, "if forced to Weaponry")],
  "wear": [(rules.wear_on, "on the die"), (1, "step down"), (rules.repair_cost ~ " sp", "to mend")],
  "points": [(rules.slots_per_point, "slots"), (rules.hp_per_point, "HP"), (1, "Pip"), (1, "Make-Roll")],
  "healing": [("<%d%%" | format(rules.heal_below_percent), "of their HP"), (rules.light_healing, "HP healed")],
  "cards": [(rules.damage, "damage on a miss"), (rules.die, "earns Expertise")],
  "coins": [(rules.level_cost ~ " sp", "a level"), (rules.resale_percent ~ "%", "when you sell")],
} %}

{% block window %}{{ window.whole_scene(topic, is_roomy, "rules-pattern") }}{% endblock %}

{% block body %}
{% if topic == "test" %}
<text style="card-brief">
  <b>Say how your gear helps,</b> then roll its number or more on the d{{ rules.die }}. Each Pip adds
  {{ rules.pip_bonus }}; a DefMod takes off 1 to {{ rules.most_defmod }}. <b>A miss deals you {{ rules.damage }}
  damage.</b> A natural {{ rules.die }} always succeeds.†
</text>
{% elif topic == "aspects" %}
<column gap="xxs">
  {% for aspect in effects %}
  {{ topics.by_aspect(aspect, short_labels[aspect] ~ ".", effects[aspect], "card-list") }}
  {% endfor %}
</column>
{% elif topic == "improvise" %}
{{ topics.body(topic, "card-list") }}
{% elif topic == "dark" %}
<text style="card-brief">
  Once an event, <b>roll it in place of any test,</b> without that test’s effects. <b>Miss, and it is off</b> until next
  session. If it is then your only choice, roll Weaponry, at {{ rules.forced_dark_damage }} damage a miss.
</text>
{% elif topic == "wear" %}
<text style="card-brief">
  <b>A natural {{ rules.wear_on }} drops the item a step,</b> once per item per session.
  <b>Poor</b> gear is destroyed.
  <b>Good</b> is Poor until a vendor† mends it. <b>Great</b> is Good until next session.
</text>
{% elif topic == "points" %}
<text style="card-brief">
  You have <b>{{ rules.points }},</b> +{{ rules.points_per_level }} a level. <b>Move them freely;</b>
  keep some HP, and slots for gear.
  Damage stays. Pips ({{ rules.most_pips_per_aspect }} an Aspect, {{ rules.most_pips }} in all) and
  used Make-Rolls ({{ rules.most_make_rolls }} at most) lock for the session. <b>A point is one of:</b>
</text>
{% elif topic == "healing" %}
<text style="card-brief">
  Once between events,† anyone living may roll <b>Light Magic and Restoration</b> for someone badly hurt. A Light
  success heals, and revives from 0 HP. <b>Either miss hurts,</b> so leave it to Good gear.
</text>
{% elif topic == "cards" %}
<text style="card-brief">
  A card says <b>who rolls.</b> Make every roll in one box. If all roll, Luck is not passed on.
  <b>Expertise:</b> a natural {{ rules.die }} at the first try frees you from that roll for good. Note the rank, or the
  suit’s tag if the suit called for it.
</text>
{% else %}
<text style="card-brief">
  Utility successes and sold loot bring coins (sp). <b>Coins buy levels,</b> but starting money cannot.† Round a sale
  down.† Great gear is never for sale, and haggling wastes time.
</text>
{% endif %}
{% endblock %}

{% block foot %}
{{ window.figures(figures[topic]) if not is_list }}
{% if topic in ("test", "wear", "healing", "coins") %}
{{ common.dagger_note() }}
{% elif not is_list %}
<space h="note"/>
{% endif %}
{% endblock %}
