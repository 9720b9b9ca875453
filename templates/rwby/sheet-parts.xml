{# The components of the character sheet, from the top down. An empty value leaves room to write. #}
{% import "shared/common.xml" as common %}
{% import "shared/covers.xml" as covers %}
{% import "rwby/parts.xml" as parts %}

{% component title(words, note="") %}
<row style="tab-row"><h2 style="plain-tab">{{ words }}</h2><text style="tab-note" align="right">{{ note }}</text></row>
{% endcomponent %}

{% component tab(words) %}
<row w="fit" gap="s" valign="middle" pad="0 0 xxs">
  <space style="slash" large="skip"/><h2 w="fit" size="subhead">{{ words }}</h2>
</row>
{% endcomponent %}

{% component section(words, note) %}
<row style="main-row">{{ tab(words) }}<text style="tab-note" align="right">{{ note }}</text></row>
{% endcomponent %}

{# The heading #}

{% component masthead() %}
<text style="label" w="fit">{{ game.title }} · Student file</text><logo h="heading"/>
{% endcomponent %}

{% component drive_line(drive) %}<text style="aside">{{ drive }}</text>{% endcomponent %}

{% component blank_portrait() %}
{{ covers.logotype(56) }}
<column style="outline" stroke="accent" line="medium" cut="xl" h="figure" grow="1" valign="bottom">
  <row valign="bottom" gap="s">
    <text style="label" size="tiny">Portrait and emblem</text>
    <art name="icon" of="crest" w="banner" color="accent" large="skip"/>
  </row>
</column>
{% endcomponent %}

{% component blank_heading() %}
<column gap="m" pad="s 0 xs">
  {{ common.write_in("Name") }}
  <row gap="l">{{ common.write_in("Its colour") }}{{ common.write_in("Team") }}</row>
  <row gap="l">{{ common.write_in("Kingdom") }}{{ common.write_in("Human or Faunus") }}</row>
</column>
{% endcomponent %}

{% component initial(letter) %}
<text style="initial">{{ letter }}</text>
{% endcomponent %}

{% component own_initial(letter, accent) %}
<text style="initial" fill="{{ accent }}" stroke="{{ accent }}" line="thick" color="paper">{{ letter }}</text>
{% endcomponent %}

{% component team_note(words) %}
<text style="small" align="center" lines="1" min="tiny">{{ words }}</text>
{% endcomponent %}

{# The pools, each with a shape of its own #}

{% component pool_cell(shape, color, field) %}
<column style="{{ 'round-cell' if shape == 'round' else 'pool-cell' }}">
  <layer><art name="plate" of="{{ shape }}" color="{{ color }}" h="tiny" grow="1"/></layer>
  <ticks cell="lead" stroke="none" align="center" grow="1" field="{{ field }}"/>
</column>
{% endcomponent %}

{% component pool_box(pool, across, width="*") %}
{% set shape = pool.name | lower %}
{% set cell_shape = "round" if shape == "capacity" else shape %}
{% set cell = pool_cell(cell_shape, "ink" if pool.size else "line", pool.name ~ " spent") %}
<row gap="m" valign="middle" keep="whole" w="{{ width }}" pad="{{ 0 if pool.size else 's 0' }}">
  {{ parts.plate(shape, pool.size, "pool-plate", size="title", is_solid=pool.size > 0,
                 color="ink" if pool.size else "accent", field=pool.name) }}
  <column gap="xxs">
    <row gap="s" valign="bottom">
      <h2 w="fit" size="subhead">{{ pool.name }}</h2><text style="fine">{{ pool.formula }}</text>
    </row>
    {% if large_print %}
    <ticks group="5" count="{{ pool.track.boxes }}" spare="{{ pool.track.spare }}" field="{{ pool.name }} spent"/>
    {% else %}
    {% for line in range(pool.track.boxes + pool.track.spare) | batch(across) %}
    <row gap="s">
      {% for five in line | batch(5) %}<row w="fit">{% for _ in five %}{{ cell }}{% endfor %}</row>{% endfor %}
    </row>
    {% endfor %}
    {% endif %}
    <text style="card-text tight"><b>At 0:</b> {{ pool.at_zero }}</text>
  </column>
</row>
{% endcomponent %}

{# The attributes and their pairs #}

{% component score_box(score) %}
<column gap="xs" stroke="line" line="hair" edges="l" pad="0 0 0 m">
  <row gap="s" valign="middle">
    <text style="roll {{ 'write-box' if not score.rank }}" w="{{ 'heading' if score.rank else 'xxl' }}" h="headline"
          field="{{ score.name if not score.rank }}">{{ score.rank }}</text>
    <text font="display" size="subhead" lines="1">{{ score.name }}</text>
  </row>
  <row large="skip">
    {% for rank in ranks if rank %}
    <space style="rank-pip" fill="{{ 'ink' if rank <= score.rank | int else 'pip' }}"/>
    {% endfor %}
  </row>
  <text style="fine solid">{{ score.full_name }}</text>
</column>
{% endcomponent %}

{% component check_row(check) %}
{% set roll = check.roll %}
<row style="check-row">
  <text style="{{ 'write-box' if not roll.bonus }} check-bonus" size="lead"
        {% if check.is_best %}fill="ink" color="paper"{% endif %}
        field="{{ roll.name if not roll.bonus }}">{{ roll.bonus }}</text>
  <text style="solid" font="{{ 'narrow-bold' if check.is_best else 'narrow' }}">{{ roll.name }}</text>
  <text style="fine" size="note" w="fit">{{ roll.parts }}</text>
</row>
{% endcomponent %}

{# The weapon, the defences and the Semblance #}

{% component name_line(name, accent, field) %}
{% if name %}
<text style="name-line" color="{{ accent }}">{{ name }}</text>
{% else %}
<text style="tab-note" w="fit">Its name:</text><text style="name-line" field="{{ field }}"/>
{% endif %}
{% endcomponent %}

{% component move_note(feet) %}
<text style="tab-note" w="fit">A move is {{ feet }} ft{{ "†" if feet == rules.move }}</text>
{% endcomponent %}

{% component weapon_room() %}<space style="sheet-weapon" large="skip"/>{% endcomponent %}

{% component strike_form(kind, form, variant) %}
<text style="small" lines="1" min="tiny" field="{{ 'Form' if not variant }}" h="subhead">
  {% if variant %}<b>{{ form or kind }}</b> · {{ variant }}{% endif %}
</text>
{% endcomponent %}

{% component strike_kind(kind, reach) %}
<text style="label" size="tiny">{{ kind }} · {{ reach }}</text>
{% endcomponent %}

{% component strike_numbers(roll, damage) %}
<row gap="s" valign="bottom" stroke="ink" line="thin" edges="t" pad="xs 0 0">
  <column w="3*" gap="xxs">
    <text style="roll {{ 'write-box' if not roll.dice }}" h="headline" field="{{ 'Accuracy' if not roll.dice }}">
      {{ roll.dice }}
    </text>
    <text style="fine solid">to hit{{ ", " ~ roll.parts if roll.parts }}</text>
  </column>
  <column w="2*" gap="xxs">
    <text style="roll {{ 'write-box' if not damage }}" size="heading" h="{{ 'heading' if damage else 'headline' }}"
          align="right" field="{{ 'Damage' if not damage }}">{{ damage }}</text>
    <text style="fine solid" align="right">damage</text>
  </column>
</row>
{% endcomponent %}

{% macro strike_box(strike, color) %}
<column style="plate" cut="l" pad="s l m" keep="whole">
  {{ strike_kind(strike.kind, strike.reach) }}
  {% if strike.picture %}
  <art name="weapon" of="{{ strike.picture }}" color="{{ color }}" style="sheet-weapon"/>
  {% else %}
  {{ weapon_room() }}
  {% endif %}
  {{ strike_form(strike.kind, strike.form, strike.roll.name) }}
  {{ strike_numbers(strike.roll, strike.damage) }}
</column>
{% endmacro %}

{% component unarmed_line(strike) %}
{% if strike.roll.dice %}
<text style="small">
  <b>Unarmed</b>{{ ", or with another’s weapon" if strike.is_halved }}:
  <b>{{ strike.roll.dice }}</b> to hit ({{ strike.roll.parts }}), <b>{{ strike.damage }}</b> damage.
</text>
{% else %}
<row gap="l">{{ common.write_in("Unarmed accuracy") }}{{ common.write_in("Damage") }}</row>
{% endif %}
{% endcomponent %}

{% component empower_note() %}
<text style="tab-note" size="note" w="fit">
  Empower: {{ rules.empower_cost }} Aura adds a d{{ rules.die }}. Failing costs {{ rules.failed_semblance_cost }}.
</text>
{% endcomponent %}

{% component semblance_text(words) %}
{% if words %}<text style="rules">{{ words }}</text>{% else %}<lines count="2" field="Semblance notes"/>{% endif %}
{% endcomponent %}

{% component fight_line(use) %}
<text style="small tight" min="note" fill="tint" pad="xs s">
  <b>In a fight: {{ use.name }}</b> (threshold {{ use.threshold }}).† {{ use.text }}
</text>
{% endcomponent %}

{% component semblance_rolls(dice, pair, upkeep) %}
<row style="semblance-rolls">
  <column w="3*" gap="xxs">
    <text style="roll {{ 'write-box' if not dice }}" h="headline" field="{{ 'Semblance check' if not dice }}">
      {{ dice }}
    </text>
    <text style="fine solid">to use it, {{ pair }}</text>
  </column>
  <column w="2*" gap="xxs">
    <text style="roll {{ 'write-box' if not upkeep }}" size="heading" h="{{ 'heading' if upkeep else 'headline' }}"
          align="right" field="{{ 'Upkeep' if not upkeep }}">{{ upkeep }}</text>
    <text style="fine solid" align="right">to hold, WIL+END</text>
  </column>
</row>
{% endcomponent %}

{# The modifications #}

{% component mods_heading(has_dust) %}
{% set costs = "Crystal or round: +%d Capacity. Phial: %d." | format(rules.dust_cost, rules.phial_cost) %}
{{ title("Modifications and Dust", costs if has_dust else "One for each point of DIS.") }}
{% endcomponent %}

{% macro spelt_out(effect) %}{{ effect }}{% if effect in statuses %} ({{ statuses[effect] }}){% endif %}{% endmacro %}

{% component mod_row(mod) %}
<row gap="s" valign="top">
  {% if mod.dust %}
  <art name="dust" of="{{ mod.dust.element | lower }}" w="lead" color="{{ darkened(mod.dust.color, 0.6) }}"/>
  <text style="small tight">
    <b>{{ mod.name }} ({{ mod.dust.element }}).</b> <i>Crystal:</i> {{ spelt_out(mod.dust.crystal) }}.
    <i>Round:</i> {{ spelt_out(mod.dust.round) }}.
    <i>Phial:</i>&#160;<b>{{ mod.phial.dice }}</b> ({{ mod.phial.parts }}). {{ mod.text }}
  </text>
  {% else %}
  <art name="icon" of="gear" w="lead" color="muted"/>
  <text style="small tight"><b>{{ mod.name }}.</b> {{ mod.text }}</text>
  {% endif %}
</row>
{% endcomponent %}

{% component notes() %}<lines count="0" grow="1" pad="0 0 m" field="Notes"/>{% endcomponent %}

{% component table_rules() %}
<column gap="xs" pad="l 0 0">
  {{ title("Thresholds") }}
  <row>
    {% for half in rungs | slice(2) %}
    <text style="small">
      {% for rung in half %}
      <b>{{ rung.threshold }}</b> {{ rung.name }}{% if not loop.last %}<br/>{% endif %}
      {% endfor %}
    </text>
    {% endfor %}
  </row>
  <space h="s"/>
  {{ title("Rule of Cool", "Check, damage") }}
  <grid cols="{{ cool_levels | length }}" gap="0" pad="xs 0 0">
    {% for cool in cool_levels %}
    <column gap="xs">
      <ticks cell="xxl" shape="circle" start="{{ cool.level }}" size="lead" color="ink" align="center"
             field="Rule of Cool"/>
      <text style="card-text tight" align="center"><b>{{ cool.check }}</b><br/>{{ cool.damage }}</text>
    </column>
    {% endfor %}
  </grid>
</column>
{% endcomponent %}

{% component how_to_play() %}
<row gap="xl" stroke="ink" line="thin" edges="t" pad="s 0 0" keep="whole">
  <text style="small">
    <b>Roll {{ check_dice }} and add a pair.</b> Meet the threshold to succeed.†
    Two {{ rules.die }}s always succeed; two 1s always fail.
  </text>
  <text style="small">
    <b>Be spectacular.</b> A cool success gives the whole team another d{{ rules.die }} on checks and
    d{{ rules.damage_die }} on damage.
  </text>
  <text style="small">
    <b>Take {{ rules.actions }} actions a turn,</b> up to {{ rules.attacks }} of them attacks or Semblance.
    Damage comes off Aura, then Health.
  </text>
</row>
{% endcomponent %}
