{# The blocks of the character sheet. On a blank one, the numbers are empty. #}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}

{% macro attribute(name, rank) %}
<column stroke="ink" line="0.6" cut="5" pad="2 2 3">
  <row gap="3" align="center" valign="middle"><text font="display" size="14" w="fit">{{ name }}</text><text style="number" size="15" w="13" h="17" field="{{ name if rank == '' }}">{{ rank }}</text></row>
  <text style="fine" size="7" leading="1" align="center">{{ attributes[name] }}</text>
</column>
{% endmacro %}

{# Each pair lies where its two attributes meet. The chart fills the empty corner. #}
{% macro pairs_matrix(ranks) %}
{% set names = attributes | list %}
<column gap="2" large="skip">
  <layer valign="bottom"><art name="chart" of="{{ ranks | join(' ') }}" w="100" color="ink"/></layer>
  <row gap="2">{% for name in names[1:] %}{% once %}<text style="label" align="center" size="7">{{ name }}</text>{% endonce %}{% endfor %}<space w="17"/></row>
  {% for row in matrix(ranks) %}
  <row gap="2">
    {% for _ in range(loop.index0) %}{% once %}<space/>{% endonce %}{% endfor %}
    {% for roll in row %}{% once %}{{ parts.tile(roll.bonus, roll.name, "", 14, roll.name) }}{% endonce %}{% endfor %}
    {% set name = names[loop.index0] %}
    {% once %}<text style="label" w="17" size="7" valign="middle" align="right">{{ name }}</text>{% endonce %}
  </row>
  {% endfor %}
</column>
{% if large_print %}
<grid cols="3" gap="3">{% for row in matrix(ranks) %}{% for roll in row %}{{ parts.tile(roll.bonus, roll.name, roll.parts, 14, roll.name) }}{% endfor %}{% endfor %}</grid>
{% endif %}
{% endmacro %}

{% macro pool(name, size, formula, most, at_zero) %}
<column gap="3" keep="whole">
  <row gap="4" valign="middle">
    <art name="icon" of="{{ name | lower }}" w="13" color="ink"/><h2 w="fit">{{ name }}</h2>
    <text style="number" size="15" w="20" h="16" field="{{ '' if size else name }}">{{ size or "" }}</text><text style="fine" size="7" align="right">{{ formula }}</text>
  </row>
  <ticks cell="15" gap="2" group="5" shape="diamond" count="{{ size }}" spare="{{ 0 if size else most }}" field="{{ name }} spent"/>
  <text style="small"><b>At 0:</b> {{ at_zero }}</text>
</column>
{% endmacro %}

{% macro strike_row(kind, strike) %}
{% set roll, damage, reach = (strike.roll, strike.damage, strike.reach) if strike else (none, "", rules.range ~ " ft" if kind == "Ranged" else "adjacent") %}
<tr h="21">
  {% once %}<td font="display" size="11.5" caps="1" pad="1 2">{{ kind }}</td>{% endonce %}
  <td pad="1 4" lines="1" field="{{ '' if strike else 'Form' }}">{% if strike and strike.form %}<b>{{ strike.form }}</b> · {{ roll.name }}{% elif strike %}{{ "Or with another’s weapon" if roll.name == kind else roll.name }}{% endif %}</td>
  {% once %}
  <row gap="4" valign="middle" pad="0 4" field="{{ '' if roll else 'Accuracy' }}">{% if roll %}<text font="body-bold" size="13" w="fit">{{ roll.dice }}</text><text style="fine" size="7">{{ roll.parts }}</text>{% endif %}</row>
  <td font="body-bold" size="{{ 9.5 if 'half' in damage else 13 }}" pad="1 4" field="{{ '' if roll else 'Damage' }}">{{ damage }}</td><td size="9.5" pad="1 4">{{ reach }}</td>
  {% endonce %}
</tr>
{% endmacro %}

{% macro defence_tiles(rolls, has_dust) %}
{% set notes = {"Parry": "melee only", "Semblance": "needs 1 Aura", "Dust": rules.dust_cost ~ " Capacity" if has_dust else "needs Dust†"} %}
<grid cols="{{ rolls | length }}" gap="3">
  {% for roll in rolls %}
  {% set note = notes.get(roll.name, "any attack") %}
  {% once %}
  <row style="tile" gap="4" pad="3 6">
    <text style="number" size="17" w="28" field="{{ '' if roll.bonus else roll.name }}" h="19">{{ roll.bonus }}</text>
    <column><text style="strong" size="10" leading="1.1">{{ roll.name }}</text><text style="fine" size="7" leading="1.1">{{ roll.parts }}<br/>{{ note }}</text></column>
  </row>
  {% endonce %}
  {% endfor %}
</grid>
{% endmacro %}

{% macro spelt_out(effect) %}{{ effect }}{% if effect in statuses %} ({{ statuses[effect] }}){% endif %}{% endmacro %}

{% macro modification(mod) %}
<row gap="5" valign="middle" stroke="line" line="0.4" edges="b" pad="0 0 3">
  {% set name, dust = mod.name, mod.dust %}
  {% once %}
  {% if dust %}<art name="dust" of="{{ dust.element | lower }}" w="14" color="{{ dust.color }}"/>{% else %}<art name="icon" of="gear" w="14" color="muted"/>{% endif %}
  <text style="strong" size="10" w="112" lines="1">{{ name }}{% if dust %} ({{ dust.element }}){% endif %}</text>
  {% endonce %}
  <text style="small" size="9.5">{% if dust %}<b>Crystal:</b> {{ spelt_out(dust.crystal) }}. <b>Round:</b> {{ spelt_out(dust.round) }}. <b>Phial:&#160;{{ mod.phial.dice }}</b> <span color="muted">{{ mod.phial.parts }}</span>.{% endif %} {{ mod.text }}</text>
</row>
{% endmacro %}

{% macro how_to_play() %}
<row gap="14">
  <column gap="4" w="6*" keep="whole">{{ parts.heading("Rule of Cool", "Check and damage dice") }}{{ parts.cool_track() }}</column>
  <column gap="4" w="7*" keep="whole">{{ parts.heading("Thresholds") }}{{ parts.ladder() }}</column>
</row>
<row gap="8">
  {% call common.step(1, "small") %}<b>Roll {{ check_dice }} and add a pair.</b> Meet the threshold to succeed.† Two {{ rules.die }}s always succeed; two 1s always fail.{% endcall %}
  {% call common.step(2, "small") %}<b>Be spectacular.</b> A cool success gives the whole team another d{{ rules.die }} on checks and d{{ rules.damage_die }} on damage.{% endcall %}
  {% call common.step(3, "small") %}<b>Take {{ rules.actions }} actions a turn,</b> up to {{ rules.attacks }} of them attacks or Semblance. Damage comes off Aura, then Health.{% endcall %}
</row>
{% endmacro %}
