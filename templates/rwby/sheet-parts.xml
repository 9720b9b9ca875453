{# The components of the character sheet, from the top down. An empty value leaves room to write. #}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}

{# The heading #}

{% component drive_line(drive) %}<text style="aside">{{ drive }}</text>{% endcomponent %}

{% component blank_heading() %}
<text style="label outline" w="seal" h="seal" pad="s" align="center" valign="bottom" size="tiny">Emblem</text>
<column gap="m">
  {{ common.write_in("Name") }}
  {{ common.write_in("Its colour") }}
  <row gap="l">{{ common.write_in("Kingdom") }}{{ common.write_in("Human or Faunus") }}</row>
</column>
{% endcomponent %}

{% component team_label() %}
<logo h="headline"/><text style="label" align="right" pad="0 xs 0 0">Team</text>
{% endcomponent %}

{% component initial(letter) %}
<text style="initial" field="{{ 'Team' if not letter }}">{{ letter }}</text>
{% endcomponent %}

{% component own_initial(letter, accent) %}
<text style="initial" fill="{{ accent }}" stroke="{{ accent }}" line="thick" color="paper">{{ letter }}</text>
{% endcomponent %}

{% component team_note(words) %}
<text style="small" align="right" lines="1" min="note">{{ words or game.title }}</text>
{% endcomponent %}

{# The attributes and their pairs #}

{% component score_box(score) %}
<column style="plate" pad="xs">
  <row gap="xs" align="center" valign="middle">
    <text font="display" size="heading" w="fit">{{ score.name }}</text>
    <text style="number" size="heading" w="subhead" h="title" field="{{ score.name if not score.rank }}">
      {{ score.rank }}
    </text>
  </row>
  <text style="fine solid" align="center">{{ score.full_name }}</text>
</column>
{% endcomponent %}

{% component pair_headings() %}
<row gap="xs">
  {% for name in attributes %}
  {% if not loop.first %}<text style="label" align="center" size="tiny">{{ name }}</text>{% endif %}
  {% endfor %}
  <space w="title"/>
</row>
{% endcomponent %}

{% component pair_row(row, indent) %}
<row gap="xs">
  {% for _ in range(indent) %}<space/>{% endfor %}
  {% for roll in row.rolls %}{{ parts.tile(roll.bonus, roll.name, field=roll.name) }}{% endfor %}
  <text style="label" w="title" size="tiny" valign="middle" align="right">{{ row.attribute }}</text>
</row>
{% endcomponent %}

{# Each pair lies where its two attributes meet. The chart fills the empty corner. #}
{% component attributes_box(scores, rows, chart) %}
<column gap="s">
  <grid cols="6" gap="xs">{% for score in scores %}{{ score_box(score) }}{% endfor %}</grid>
  {% if large_print %}
  <grid cols="3" gap="s">
    {% for row in rows %}
    {% for roll in row.rolls %}{{ parts.tile(roll.bonus, roll.name, roll.parts, field=roll.name) }}{% endfor %}
    {% endfor %}
  </grid>
  {% else %}
  <column gap="xs">
    <layer valign="bottom"><art name="chart" of="{{ chart | join(' ') }}" style="chart"/></layer>
    {{ pair_headings() }}
    {% for row in rows %}{{ pair_row(row, loop.index0) }}{% endfor %}
  </column>
  {% endif %}
</column>
{% endcomponent %}

{% component pool_box(pool) %}
<column gap="xs" keep="whole">
  <row gap="s" valign="middle">
    <art name="icon" of="{{ pool.name | lower }}" w="subhead" color="ink"/>
    <h2 w="fit">{{ pool.name }}</h2>
    <text style="number" size="heading" w="xxl" h="title" field="{{ pool.name if not pool.size }}">
      {{ pool.size or "" }}
    </text>
    <text style="fine" align="right">{{ pool.formula }}</text>
  </row>
  <ticks cell="heading" group="5" shape="diamond"
         count="{{ pool.track.boxes }}" spare="{{ pool.track.spare }}" field="{{ pool.name }} spent"/>
  <text style="small"><b>At 0:</b> {{ pool.at_zero }}</text>
</column>
{% endcomponent %}

{# The weapon, the defences and the Semblance #}

{% component tab(title) %}<h2 style="tab">{{ title }}</h2>{% endcomponent %}

{% component move_note(feet) %}
<text style="tab-note" w="fit">A move is {{ feet }} ft{{ "†" if feet == rules.move }}</text>
{% endcomponent %}

{% component strike_head() %}
<head stroke="line" line="hair">
  <th pad="0 s xxs xs" size="tiny">Attack</th>
  {% for name in ("Form", "Accuracy", "Damage", "Range") %}<th pad="0 s xxs" size="tiny">{{ name }}</th>{% endfor %}
</head>
{% endcomponent %}

{% component strike_kind(kind) %}
<td font="display" size="lead" caps="true" pad="xxs xs">{{ kind }}</td>
{% endcomponent %}

{% component strike_numbers(roll, damage, is_halved, reach) %}
<row gap="s" valign="middle" pad="0 s" field="{{ 'Accuracy' if not roll.dice }}">
  <text font="body-bold" size="subhead" w="fit">{{ roll.dice }}</text>
  <text style="fine">{{ roll.parts }}</text>
</row>
<td style="snug" font="body-bold" size="{{ 'small' if is_halved else 'subhead' }}" field="{{ 'Damage' if not damage }}">
  {{ damage }}
</td>
<td style="snug">{{ reach }}</td>
{% endcomponent %}

{% component strike_row(strike) %}
<tr h="xxl">
  {{ strike_kind(strike.kind) }}
  <td style="snug" lines="1" field="{{ 'Form' if not strike.roll.dice }}">
    {% if strike.form %}<b>{{ strike.form }}</b> · {% endif %}
    {{ "Or with another’s weapon" if strike.is_halved else strike.roll.name }}
  </td>
  {{ strike_numbers(strike.roll, strike.damage, strike.is_halved, strike.reach) }}
</tr>
{% endcomponent %}

{% component defence_tile(roll, note) %}
<row style="tile" gap="s" pad="xs m">
  <text style="number" size="title" w="thumb" h="xxl" field="{{ roll.name if not roll.bonus }}">{{ roll.bonus }}</text>
  <column>
    <text style="strong tight">{{ roll.name }}</text>
    <text style="fine tight">{{ roll.parts }}<br/>{{ note }}</text>
  </column>
</row>
{% endcomponent %}

{% component defences_box(choices) %}
{{ parts.heading(
  "Defence", "Enemies never roll. Pick a defence; roll " ~ check_dice ~ " plus it against the attack’s threshold."
) }}
<grid cols="{{ choices | length }}" gap="xs">
  {% for defence in choices %}{{ defence_tile(defence.roll, defence.note) }}{% endfor %}
</grid>
{% endcomponent %}

{% component empower_note() %}
<text style="tab-note" w="fit">
  Empower: {{ rules.empower_cost }} Aura adds a d{{ rules.die }}.
  A failure costs {{ rules.failed_semblance_cost }} Aura.
</text>
{% endcomponent %}

{% component semblance_text(words) %}
{% if words %}
<text pad="0 l 0 xs">{{ words }}</text>
{% else %}
<lines count="2" pad="0 l 0 0" field="Semblance notes"/>
{% endif %}
{% endcomponent %}

{% component semblance_tiles(dice, pair, upkeep) %}
<row style="semblance-tiles">
  {{ parts.tile(dice, "Use it", pair, field="Semblance check") }}
  {{ parts.tile(upkeep, "Keep it up", "WIL+END, each turn", field="Upkeep") }}
</row>
{% endcomponent %}

{# The modifications #}

{% component mods_heading(has_dust) %}
{% set costs = "A crystal (melee) or round (shot) costs %d more Capacity; a free-form phial costs %d."
               | format(rules.dust_cost, rules.phial_cost) %}
{{ parts.heading("Modifications and Dust", costs if has_dust else "One for each point of DIS.") }}
{% endcomponent %}

{% macro spelt_out(effect) %}{{ effect }}{% if effect in statuses %} ({{ statuses[effect] }}){% endif %}{% endmacro %}

{% component mod_name(name, dust) %}
{% if dust %}
<art name="dust" of="{{ dust.element | lower }}" w="xl" color="{{ dust.color }}"/>
<text style="mod-name">{{ name }} ({{ dust.element }})</text>
{% else %}
<art name="icon" of="gear" w="xl" color="muted"/>
<text style="mod-name">{{ name }}</text>
{% endif %}
{% endcomponent %}

{% component mod_row(mod) %}
<row style="ruled" gap="s" valign="middle" pad="0 0 xs">
  {{ mod_name(mod.name, mod.dust) }}
  <text style="small">
    {% if mod.dust %}
    <b>Crystal:</b> {{ spelt_out(mod.dust.crystal) }}. <b>Round:</b> {{ spelt_out(mod.dust.round) }}.
    <b>Phial:&#160;{{ mod.phial.dice }}</b> <span color="muted">{{ mod.phial.parts }}</span>.
    {% endif %}
    {{ mod.text }}
  </text>
</row>
{% endcomponent %}

{% component notes() %}<lines count="0" grow="1" field="Notes"/>{% endcomponent %}

{% component how_to_play() %}
<column gap="m" pad="xs 0 0">
  <row gap="xl">
    <column style="section" w="6*">
      {{ parts.heading("Rule of Cool", "Check and damage dice") }}
      {{ parts.cool_track() }}
    </column>
    <column style="section" w="7*">{{ parts.heading("Thresholds") }}{{ parts.ladder() }}</column>
  </row>
  <row gap="l">
    {% call common.step(1, "small") %}
      <b>Roll {{ check_dice }} and add a pair.</b> Meet the threshold to succeed.†
      Two {{ rules.die }}s always succeed; two 1s always fail.
    {% endcall %}
    {% call common.step(2, "small") %}
      <b>Be spectacular.</b> A cool success gives the whole team another d{{ rules.die }} on checks and
      d{{ rules.damage_die }} on damage.
    {% endcall %}
    {% call common.step(3, "small") %}
      <b>Take {{ rules.actions }} actions a turn,</b> up to {{ rules.attacks }} of them attacks or Semblance.
      Damage comes off Aura, then Health.
    {% endcall %}
  </row>
</column>
{% endcomponent %}
