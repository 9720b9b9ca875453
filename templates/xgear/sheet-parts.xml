{# The components of the character sheet, from the top down. An empty value leaves room to write. #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}

{# The heading #}

{% component trade_line(trade) %}
{% if trade %}<text style="strong" size="lead" color="accent">{{ trade }} · Wine Sot</text>{% endif %}
{% endcomponent %}

{% component hook_line(hook) %}<text style="aside">{{ hook }}</text>{% endcomponent %}

{% component player_box(player, event, roles) %}
<column style="player-column">
  <row gap="s" valign="middle">
    <text font="display" size="heading" align="right" lines="1">{{ game.title }}</text>
    <logo h="xxl"/>
  </row>
  {{ common.player(player, event) }}
  {% if roles %}
  <row gap="s" align="right">{% for role in roles %}<text style="stamp">{{ role }}</text>{% endfor %}</row>
  {% endif %}
</column>
{% endcomponent %}

{# The Aspects #}

{% component aspect_head() %}
<head>
  <th pad="xs">Aspect</th>
  <th align="center">Roll</th>
  <th pad="xs m">Best item</th>
  <th>Pips</th>
  <th pad="xs 0" align="center">Miss</th>
  <th>Special</th>
</head>
{% endcomponent %}

{% component aspect_name(aspect) %}
<row gap="m" valign="middle" pad="xs 0 xs xs">
  {{ parts.icon(aspect, "xxl") }}
  <text font="display" size="heading" lines="1">{{ labels[aspect] }}</text>
</row>
{% endcomponent %}

{% component target_box(roll, is_strong) %}
<column valign="middle" pad="xs">
  <text style="target {{ 'strong-target' if is_strong }}" field="{{ 'Roll' if not roll }}">{{ roll }}</text>
</column>
{% endcomponent %}

{% component working(quality, words) %}
<row gap="xs" valign="middle">
  {{ parts.quality_mark(quality) }}<text style="small" color="muted">{{ words }}</text>
</row>
{% endcomponent %}

{% component pips(track, bonus) %}
<row gap="xs" valign="middle" pad="0 xs">
  <ticks w="fit" cell="small" shape="circle" count="{{ track.boxes }}" marked="{{ track.marked }}" field="Pip"/>
  <text style="small strong">+{{ bonus }}</text>
</row>
{% endcomponent %}

{% component miss_and_effect(aspect, damage) %}
<td style="number" size="subhead">{{ damage }}</td>
<row gap="s" valign="middle" pad="xs 0 xs s">
  <text style="small">{{ effects[aspect] }}</text>
  {% if aspect == "dark_magic" %}
  <column w="fit" align="center">
    <ticks w="fit" field="Dark Magic off"/>
    <text style="label" w="fit" size="tiny">Off</text>
  </column>
  {% endif %}
</row>
{% endcomponent %}

{% component aspect_row(row) %}
<tr style="aspect-row">
  {{ aspect_name(row.aspect) }}
  {{ target_box(row.roll, row.is_strong) }}
  {% if row.roll %}
  <column valign="middle" pad="xs s xs m">
    <text style="strong" size="lead" lines="1">{{ row.item or "Nothing: improvise" }}</text>
    {{ working(row.quality, row.working) }}
  </column>
  {% else %}
  <column pad="xs s xs m" field="Best item"/>
  {% endif %}
  {{ pips(row.pips, row.bonus if row.roll else "") }}
  {{ miss_and_effect(row.aspect, row.damage) }}
</tr>
{% endcomponent %}

{# The points #}

{% component pool_box(pool) %}
<row style="panel" pad="s" gap="s" valign="middle">
  <art name="icon" of="{{ pool.icon }}" w="heading" color="accent" large="skip"/>
  <column>
    <text style="strong" size="subhead" lines="1">{{ pool.worth or pool.name }}</text>
    <text style="small" lines="1" min="note">{{ pool.rate }}</text>
  </column>
  <column w="banner" gap="xxs">
    <space style="pencil" h="xxl" field="{{ pool.name }} points"/>
    <text style="fine" color="ink" align="center">{{ "Start: " ~ pool.start if pool.worth else "points" }}</text>
  </column>
</row>
{% endcomponent %}

{% component points(total, pools) %}
{{ parts.heading("Points", total ~ " to share out. They move in play, so pencil in how many each pool holds now.") }}
<grid cols="4" gap="s">{% for pool in pools %}{{ pool_box(pool) }}{% endfor %}</grid>
{% endcomponent %}

{% component damage(track, heal_at) %}
<column w="3*" gap="s" keep="whole">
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

{% component tallies(make_rolls, sp, level) %}
<column style="tally-column">
  <row gap="s" valign="middle">
    <text style="small"><b>Make-Rolls used</b></text>
    <ticks w="fit" cell="subhead" shape="diamond"
           count="{{ make_rolls.boxes }}" spare="{{ make_rolls.spare }}" field="Make-Roll used"/>
  </row>
  <row gap="l">
    {{ common.write_in("Sp" if sp is none else "Sp: start with " ~ sp, width="2*") }}
    {{ common.write_in("Level" if level is none else "Level " ~ level) }}
  </row>
  {{ common.write_in("Expertise") }}
</column>
{% endcomponent %}

{# The pack #}

{% component pack_heading(track, load, slots) %}
<row style="ledger" gap="l" valign="middle" keep="next" pad="xs 0">
  <h2 w="fit">Pack</h2>
  <ticks w="3*" gap="0" group="2"
         count="{{ track.boxes }}" marked="{{ track.marked }}" spare="{{ track.spare }}" field="Half slot"/>
  <text style="small" color="muted" w="fit">
    A box is half a slot.{% if slots %} {{ "%g" | format(load) }} of {{ slots }} filled.{% endif %}
  </text>
</row>
{% endcomponent %}

{% component gear_head() %}
<head stroke="line" line="hair">
  <th pad="0 xs xs">Item</th>
  <th pad="0 s xs">Aspects</th>
  {% for name in ("Slots", "Buy / sell", "Worn") %}
  <th pad="0 0 xs" align="center" spacing="0">{{ name }}</th>
  {% endfor %}
</head>
{% endcomponent %}

{% component worn_box() %}<ticks cell="small" align="center" field="Worn"/>{% endcomponent %}

{% component gear_facts(kind) %}
{{ parts.marks(kind) }}
<td align="center">{{ kind.slots }}</td>
<td size="small" pad="xs 0" align="center">{{ "none" if kind.price is none else kind.price ~ " / " ~ kind.resale }}</td>
{{ worn_box() }}
{% endcomponent %}

{% component gear_line(item) %}
<tr>
  <td size="small" pad="xs s xs xs" h="xxl"><b>{{ item.name }}.</b> <i>{{ item.line }}</i> {{ item.flair }}</td>
  {{ gear_facts(item.kind) }}
</tr>
{% endcomponent %}

{% component empty_gear_lines(count) %}
{% for _ in range(count) %}
<tr>
  <td pad="xs s xs xs" h="xxl" field="Item"/><td field="Aspects"/><td field="Slots"/><td field="Price"/>
  {{ worn_box() }}
</tr>
{% endfor %}
<lines count="0" grow="1" field="Loot"/>
{% endcomponent %}

{% component how_to_play() %}
<row gap="l" pad="xs 0 0" keep="whole">
  {% call common.step(1, "small") %}
    <b>Say how your gear helps,</b> then roll your number or more on the d{{ rules.die }}. A miss deals its damage.
  {% endcall %}
  {% call common.step(2, "small") %}
    <b>A natural {{ rules.wear_on }} wears the item</b> down a step, once a session.
    With no item, improvise a Poor one for {{ times(rules.improvised_multiplier) }} damage.
  {% endcall %}
  {% call common.step(3, "small") %}
    <b>Move points whenever you like,</b> but placed Pips and used Make-Rolls stay put.
    A Make-Roll succeeds with no die.
  {% endcall %}
</row>
{% endcomponent %}
