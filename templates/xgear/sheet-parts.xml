{# The components of the character sheet, from the top down. An empty value leaves room to write. #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}

{# The heading #}

{% component title_box(roles) %}
<column style="masthead-side" valign="middle" pad="xs 0 0 xs">
  <row gap="s" valign="middle">
    {{ parts.game_title("headline") }}
    <logo h="xxl"/>
  </row>
  <row gap="xs">{% for role in roles %}<text style="stamp role">{{ role }}</text>{% endfor %}</row>
</column>
{% endcomponent %}

{% component player_box(player, event) %}
<column style="masthead-side" gap="xs" valign="middle">
  <text style="blank" size="lead" lines="1" h="xxl" field="{{ 'Player' if not player }}">{{ player }}</text>
  <text style="label" size="tiny">Player</text>
  {% if event %}<text style="fine">{{ event }}</text>{% endif %}
</column>
{% endcomponent %}

{% component hook_line(hook) %}
<text style="aside" size="lead" align="center" lines="1">{{ hook }}</text>
{% endcomponent %}

{# The portrait #}

{% component no_face() %}
<column style="portrait-frame">
  <layer><art name="shape" of="cameo" style="stretch"/></layer>
  <layer valign="bottom" align="center" pad="banner"><text style="label" size="tiny" w="fit">Your face</text></layer>
</column>
{% endcomponent %}

{% component trade_plate(trade) %}
{% if trade %}
<row style="trade-plate">
  {{ parts.seal(trade, "trade-seal") }}
  <text style="solid" font="display" size="heading" lines="2" color="accent" align="center">{{ trade }}</text>
</row>
{% endif %}
{% endcomponent %}

{# The Aspects. `side` is where each has its die, which is next to the portrait. #}

{% component target(aspect, roll, is_strong, damage) %}
<column style="die-column">
  {{ parts.die(roll, is_strong, "big-die", "xxl") }}
  <row gap="xs" align="center" valign="middle">
    <text style="small solid" size="note" w="fit" pad="0 xs">Miss <b>{{ damage }}</b></text>
    {% if aspect == "dark_magic" %}
    <ticks w="fit" cell="note" field="Dark Magic off"/><text style="small solid" size="note" w="fit">Off</text>
    {% endif %}
  </row>
</column>
{% endcomponent %}

{% component aspect_name(aspect, side) %}
<row gap="s" valign="middle" align="{{ side }}">
  {{ parts.icon(aspect, "heading", "accent") if side == "left" }}
  <text style="solid" font="display" size="title" w="fit" lines="1">{{ labels[aspect] }}</text>
  {{ parts.icon(aspect, "heading", "accent") if side == "right" }}
</row>
{% endcomponent %}

{% component working(aspect, words, pips, side) %}
<row gap="xs" valign="middle" align="{{ side }}">
  <text style="small tight" w="fit" color="muted">{{ words or "Pips" }}</text>
  <ticks w="fit" cell="note" shape="circle" count="{{ pips.boxes }}" marked="{{ pips.marked }}" field="Pip"/>
</row>
<text style="small solid" align="{{ side }}" pad="xxs 0 0">{{ effects[aspect] }}</text>
{% endcomponent %}

{% component aspect(row, side) %}
<row style="aspect">
  {{ target(row.aspect, row.roll, row.is_strong, row.damage) if side == "left" }}
  <column gap="xxs">
    {{ aspect_name(row.aspect, side) }}
    {% if row.roll %}
    <text style="strong tight" lines="1" align="{{ side }}">{{ row.item or "Nothing: improvise" }}</text>
    {% else %}
    <text style="blank" field="Best item"/>
    {% endif %}
    {{ working(row.aspect, row.working, row.pips, side) }}
  </column>
  {{ target(row.aspect, row.roll, row.is_strong, row.damage) if side == "right" }}
</row>
{% endcomponent %}

{# The points #}

{% component pool_box(pool) %}
<row gap="s" valign="middle" keep="whole">
  {{ parts.shaped(pool.shape, pool.worth, "emblem", "title", pool.name if pool.worth is none else "") }}
  <column gap="xxs">
    <text style="solid" font="display" size="heading" lines="1">{{ pool.name }}</text>
    <text style="small tight" color="muted" lines="1" min="note">{{ pool.rate }}</text>
    <row gap="s" valign="middle">
      <text style="small" size="note" w="fit">
        {{ "Points" if pool.start is none else pool.start | counted("point") ~ ", now" }}
      </text>
      <space style="pencil points-box" field="{{ pool.name }} points"/>
    </row>
  </column>
</row>
{% endcomponent %}

{% component points(total, pools, lost=0) %}
{% set share = " to share out" ~ (", with " ~ lost ~ " lost for good" if lost else "") %}
<column gap="s">
  {{ parts.heading("Points", total ~ share ~ ". They move in play, so pencil in how many each pool holds now.") }}
  <grid cols="4" gap="xs">{% for pool in pools %}{{ pool_box(pool) }}{% endfor %}</grid>
</column>
{% endcomponent %}

{% component damage(track, heal_at) %}
<column style="damage-track">
  <text style="small">
    <b>Damage.</b>
    {% if track.boxes %}
    Dead at <b>{{ track.boxes }}</b>. Friends may heal you at <b>{{ heal_at }} HP</b> or less.
    {% else %}
    You are dead when it reaches your HP.
    {% endif %}
  </text>
  <ticks style="damage-ticks" group="{{ rules.hp_per_point }}" start="1"
         count="{{ track.boxes }}" spare="{{ track.spare }}" field="Damage"/>
</column>
{% endcomponent %}

{% component tallies(make_rolls, expertise=()) %}
<column gap="m" valign="middle" keep="whole">
  <row gap="s" valign="middle">
    <text style="small strong" w="fit">Make-Rolls used</text>
    <ticks w="fit" cell="subhead" shape="diamond"
           count="{{ make_rolls.boxes }}" spare="{{ make_rolls.spare }}" field="Make-Roll used"/>
  </row>
  <row gap="s" valign="bottom">
    <text style="small strong" w="fit">Expertise</text>
    {% if expertise %}
    <text style="blank small strong" color="accent" min="note">{{ expertise | join(", ") }}</text>
    {% else %}
    <text style="blank" field="Expertise"/>
    {% endif %}
  </row>
</column>
{% endcomponent %}

{# A number that changes too often to print in its shape. #}
{% component keepsake(shape, name, start) %}
<column style="keepsake">
  {{ parts.shaped(shape, none, "keepsake-shape", field=name) }}
  <text style="small tight" align="center"><b>{{ name }}</b>{{ ": start " ~ start if start is not none }}</text>
</column>
{% endcomponent %}

{% component reminder(name, words, width) %}
<text style="small tight reminder" w="{{ width }}"><b>{{ name }}</b> {{ words }}</text>
{% endcomponent %}

{% component how_to_play() %}
{% set improvising = "No item? Roll as Poor, at " ~ times(rules.improvised_multiplier) ~ " damage." %}
<row gap="m" keep="whole">
  {{ reminder("Say how your gear helps,", "then roll your number or more on the d" ~ rules.die ~ ".", "3*") }}
  {{ reminder("A natural " ~ rules.wear_on ~ " wears the item", "a step, once a session. " ~ improvising, "4*") }}
  {{ reminder("A Make-Roll succeeds with no die.", "Used ones, and placed Pips, cannot move.", "3*") }}
</row>
{% endcomponent %}
