{# The rules by topic, for the reference cards and the handouts alike. #}
{% import "xgear/parts.xml" as parts %}

{% set titles = {
  "test": "Making a test", "aspects": "The six Aspects", "dark": "Dark Magic", "improvise": "Bare Essentials",
  "wear": "Wear and repair", "points": "Your points", "healing": "Healing", "cards": "Event cards",
  "coins": "Coins and levels",
} %}

{# Use with call: the body lies beside a scene, under a title. #}
{% component beside(scene, title, is_mirrored=false) %}
<row gap="l" valign="middle" keep="whole" grow="1">
  {% if not is_mirrored %}<art name="scene" of="{{ scene }}" style="topic-window"/>{% endif %}
  <column gap="xs">{{ parts.heading(title) }}{{ caller() }}</column>
  {% if is_mirrored %}<art name="scene" of="{{ scene }}" style="topic-window"/>{% endif %}
</row>
{% endcomponent %}

{# The Aspects with room for their signs. #}
{% component aspect_rows(style, sign) %}
{% for aspect in effects %}
<row gap="m" valign="middle">
  {{ parts.icon(aspect, sign, "accent") }}
  <text style="{{ style }}"><b>{{ labels[aspect] }}.</b> {{ effects[aspect] }}</text>
</row>
{% endfor %}
{% endcomponent %}

{% component quality_tile(quality, is_large=false) %}
<row align="center" valign="middle">
  {% set die, size = ("rules-die", "heading") if is_large else ("small-die", "lead") %}
  {{ parts.die(rules.target(quality) ~ "+", quality != "poor", die, size) }}
  <text style="small strong" size="{{ 'lead' if is_large else 'note' }}" min="tiny" w="fit" pad="0 0 0 xxs">
    {{ quality | title }}
  </text>
</row>
{% endcomponent %}

{% component by_aspect(aspect, name, words, style) %}
<column pad="0 0 0 subhead">
  <layer>{{ parts.icon(aspect, "note" if style == "card-list" else "body", "accent") }}</layer>
  <text style="{{ style }}"><b>{{ name }}</b> {{ words }}</text>
</column>
{% endcomponent %}

{% component body(topic, style="rules", is_large=false) %}
{% if topic == "test" %}
  <text style="{{ style }}">
    The Referee names an Aspect. <b>Describe how your gear helps,</b> then roll its number or more on the
    d{{ rules.die }}.
  </text>
  <row>{% for quality in qualities %}{{ quality_tile(quality, is_large) }}{% endfor %}</row>
  <text style="{{ style }}">
    Each Pip adds {{ rules.pip_bonus }} to the die; a DefMod, the Referee’s penalty, takes off 1 to
    {{ rules.most_defmod }}. <b>A miss deals you {{ rules.damage }} damage,</b> and you move on.
    A natural {{ rules.die }} always succeeds.†
  </text>
{% elif topic == "aspects" %}
  <column gap="xxs">
    {% for aspect in effects %}{{ by_aspect(aspect, labels[aspect] ~ ".", effects[aspect], style) }}{% endfor %}
  </column>
{% elif topic == "dark" %}
  <text style="{{ style }}">
    Once an event, you may <b>roll Dark Magic in place of any test,</b> with its own gear and Pips.
    It brings none of that test’s special effects.
  </text>
  <text style="{{ style }}">
    <b>Miss, and it is off</b> for you until next session. If Dark Magic is then your only choice, roll Weaponry,
    at {{ rules.forced_dark_damage }} damage a miss.
  </text>
{% elif topic == "improvise" %}
  <text style="{{ style }}">
    With no item for an Aspect, make do. It counts as Poor, and
    <b>a miss deals {{ times(rules.improvised_multiplier) }} damage.</b>
  </text>
  <column gap="xxs">
    {% for aspect in essentials %}
    {{ by_aspect(aspect, short_labels[aspect] ~ ":", essentials[aspect] | join(", "), style) }}
    {% endfor %}
  </column>
{% elif topic == "wear" %}
  <text style="{{ style }}">
    <b>A natural {{ rules.wear_on }} drops the item a step,</b> once per item per session. Tick its Worn box.
  </text>
  <text style="{{ style }}">
    <b>Poor</b> gear is destroyed. <b>Good</b> becomes Poor until a vendor† mends it for {{ rules.repair_cost }} sp.
    <b>Great</b> is Good until next session.
  </text>
{% elif topic == "points" %}
  <text style="{{ style }}">
    You have <b>{{ rules.points }}</b>, and {{ rules.points_per_level }} more a level. One point is
    <b>{{ rules.slots_per_point }} slots</b>, or <b>{{ rules.hp_per_point }} HP</b>,
    or a <b>Pip</b> ({{ rules.most_pips_per_aspect }} an Aspect, {{ rules.most_pips }} in all),
    or a <b>Make-Roll</b> ({{ rules.most_make_rolls }} a session), a success declared instead of rolling.
  </text>
  <text style="{{ style }}">
    <b>Move them at any time,</b> but never to 0 HP or to fewer slots than your gear fills. Damage stays.
    Pips and used Make-Rolls are locked for the session.
  </text>
{% elif topic == "healing" %}
  <text style="{{ style }}">
    At 0 HP you are dead, for now. When someone is below {{ rules.heal_below_percent }}% of their HP, anyone living
    may roll <b>Light Magic and Restoration</b>, once between events.†
  </text>
  <text style="{{ style }}">
    A Light success heals {{ rules.light_healing }} HP, and revives. Either miss hurts, so <b>it is a gamble:</b>
    leave it to a friend with Good gear.
  </text>
{% elif topic == "cards" %}
  <text style="{{ style }}">
    A card says <b>who rolls</b>. The roller picks one box and makes every roll in it. After the damage, the party
    moves on. Luck is not passed on when everyone rolls.
  </text>
  <text style="{{ style }}">
    <b>Expertise:</b> a natural {{ rules.die }} on your first try frees you from that roll for good.
    Note the card’s rank, or its suit’s tag if the suit called for the roll.
  </text>
{% else %}
  <text style="{{ style }}">
    Utility successes and sold loot bring coins (sp). <b>{{ rules.level_cost }} sp buys a level;</b>
    starting money cannot.†
  </text>
  <text style="{{ style }}">
    Vendors pay {{ rules.resale_percent }}% of an item’s price, rounded down.† Great gear is never for sale, and
    haggling wastes time.
  </text>
{% endif %}
{% endcomponent %}
