{# The rules by topic, for the reference cards and the handouts alike. #}
{% import "xgear/parts.xml" as parts %}

{% set titles = {
  "test": "Making a test", "aspects": "The six Aspects", "dark": "Dark Magic", "improvise": "Bare Essentials",
  "wear": "Wear and repair", "points": "Your points", "healing": "Healing", "cards": "Event cards",
  "coins": "Coins and levels",
} %}
{% set icons = {
  "test": "die", "aspects": "spark", "dark": "eye", "improvise": "hand", "wear": "crack", "points": "scales",
  "healing": "heart", "cards": "skull", "coins": "coin",
} %}

{% component heading(topic) %}
<row style="ledger" gap="s" valign="middle" keep="next" pad="0 0 xs">
  <art name="icon" of="{{ icons[topic] }}" w="subhead" color="accent"/>
  <h2 lines="1">{{ titles[topic] }}</h2>
</row>
{% endcomponent %}

{% component quality_tile(quality) %}
<column style="tile">
  <row gap="xs" align="center" valign="middle">
    {{ parts.quality_mark(quality) }}<text style="small" w="fit">{{ quality | title }}</text>
  </row>
  <text style="number" size="subhead">{{ rules.target(quality) }}+</text>
</column>
{% endcomponent %}

{% component body(topic) %}
{% if topic == "test" %}
  <text style="rules">
    The Referee names an Aspect. <b>Describe how your gear helps,</b> then roll its number or more on the
    d{{ rules.die }}.
  </text>
  <row gap="xs">{% for quality in qualities %}{{ quality_tile(quality) }}{% endfor %}</row>
  <text style="rules">
    Each Pip adds {{ rules.pip_bonus }} to the die; a DefMod, the Referee’s penalty, takes off 1 to
    {{ rules.most_defmod }}. <b>A miss deals you {{ rules.damage }} damage,</b> and you move on.
    A natural {{ rules.die }} always succeeds.†
  </text>
{% elif topic == "aspects" %}
  {% for aspect in effects %}
  <row gap="m" valign="middle">{{ parts.icon(aspect) }}{{ parts.rule(labels[aspect] ~ ".", effects[aspect]) }}</row>
  {% endfor %}
{% elif topic == "dark" %}
  <text style="rules">
    Once an event, you may <b>roll Dark Magic in place of any test,</b> with its own gear and Pips.
    It brings none of that test’s special effects.
  </text>
  <text style="rules">
    <b>Miss, and it is off</b> for you until next session. If Dark Magic is then your only choice, roll Weaponry,
    at {{ rules.forced_dark_damage }} damage a miss.
  </text>
{% elif topic == "improvise" %}
  <text style="rules">
    With no item for an Aspect, make do. It counts as Poor, and
    <b>a miss deals {{ times(rules.improvised_multiplier) }} damage.</b>
  </text>
  <column gap="xxs">
    {% for aspect in essentials %}
    <row gap="s" valign="middle">
      {{ parts.icon(aspect, "body") }}
      {{ parts.rule(short_labels[aspect] ~ ":", essentials[aspect] | join(", ")) }}
    </row>
    {% endfor %}
  </column>
{% elif topic == "wear" %}
  <text style="rules">
    <b>A natural {{ rules.wear_on }} drops the item a step,</b> once per item per session. Tick its Worn box.
  </text>
  <text style="rules">
    <b>Poor</b> gear is destroyed. <b>Good</b> becomes Poor until a vendor† mends it for {{ rules.repair_cost }} sp.
    <b>Great</b> is Good until next session.
  </text>
{% elif topic == "points" %}
  <text style="rules">
    You have <b>{{ rules.points }}</b>, and {{ rules.points_per_level }} more a level. One point is
    <b>{{ rules.slots_per_point }} slots</b>, or <b>{{ rules.hp_per_point }} HP</b>,
    or a <b>Pip</b> ({{ rules.most_pips_per_aspect }} an Aspect, {{ rules.most_pips }} in all),
    or a <b>Make-Roll</b> ({{ rules.most_make_rolls }} a session), a success declared instead of rolling.
  </text>
  <text style="rules">
    <b>Move them at any time,</b> but never to 0 HP or to fewer slots than your gear fills. Damage stays.
    Pips and used Make-Rolls are locked for the session.
  </text>
{% elif topic == "healing" %}
  <text style="rules">
    At 0 HP you are dead, for now. When someone is below {{ rules.heal_below_percent }}% of their HP, anyone living
    may roll <b>Light Magic and Restoration</b>, once between events.†
  </text>
  <text style="rules">
    A Light success heals {{ rules.light_healing }} HP, and revives. Either miss hurts, so <b>it is a gamble:</b>
    with Poor gear, a try heals {{ gamble.heals }} and costs {{ gamble.costs }} on average.
  </text>
{% elif topic == "cards" %}
  <text style="rules">
    A card says <b>who rolls</b>. The roller picks one line and makes every roll on it. After the damage, the party
    moves on. Luck is not passed on when everyone rolls.
  </text>
  <text style="rules">
    <b>Expertise:</b> a natural {{ rules.die }} on your first try frees you from that roll for good.
    Note the card’s rank, or its suit’s tag if the suit called for the roll.
  </text>
{% else %}
  <text style="rules">
    Utility successes and sold loot bring coins (sp). <b>{{ rules.level_cost }} sp buys a level;</b>
    starting money cannot.†
  </text>
  <text style="rules">
    Vendors pay {{ rules.resale_percent }}% of an item’s price, rounded down.† Great gear is never for sale, and
    haggling wastes time.
  </text>
{% endif %}
{% endcomponent %}
