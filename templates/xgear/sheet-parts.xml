{# The blocks of the character sheet. `row`, `c` and the numbers are none on a blank one. #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}

{% macro aspect_row(aspect, row) %}
{% set target, quality, bonus, damage = (row.target, row.quality, row.bonus, row.damage) if row else (0, "", 0, 0) %}
<tr h="39">
  {% once %}
  <row gap="6" valign="middle" pad="2 0 2 2">{{ parts.icon(aspect, 21) }}<text font="display" size="14" lines="1">{{ labels[aspect] }}</text></row>
  {% endonce %}
  {% once %}
  <column valign="middle" pad="2 3">
    {% if target and target < rules.targets.poor %}<text style="target" color="accent" stroke="accent" line="1.8" fill="tint">{{ target }}+</text>
    {% else %}<text style="target" field="{{ '' if target else 'Roll' }}">{{ target ~ "+" if target }}</text>{% endif %}
  </column>
  {% endonce %}
  <column valign="middle" pad="2 4 2 6" field="{{ '' if row else 'Best item' }}">
    {% if row %}<text style="strong" size="10.5" lines="1">{{ row.item or "Nothing: improvise" }}</text>{% endif %}
    {% once %}
    {% if quality %}
    <row gap="3" valign="middle">
      <art name="quality" of="{{ quality }}" w="8" color="accent"/>
      <text style="small" color="muted">{{ quality | title }} {{ rules.target(none if quality == "improvised" else quality) }}{% if bonus %}, less {{ bonus }} for Pips{% endif %}</text>
    </row>
    {% endif %}
    {% endonce %}
  </column>
  {% once %}
  <row gap="3" valign="middle" pad="0 2">
    <ticks w="fit" cell="9" shape="circle" count="{{ rules.most_pips_per_aspect }}" marked="{{ bonus // rules.pip_bonus }}" field="Pip"/>
    <text style="small strong">+{{ bonus if target }}</text>
  </row>
  {% endonce %}
  {% once %}
  <td style="number" size="12">{{ damage or rules.miss_damage(aspect) }}</td>
  <row gap="4" valign="middle" pad="2 0 2 4">
    <text style="small">{{ effects[aspect] }}</text>
    {% if aspect == "dark_magic" %}<column w="fit" align="center"><ticks w="fit" field="Dark Magic off"/><text style="label" w="fit" size="7">Off</text></column>{% endif %}
  </row>
  {% endonce %}
</tr>
{% endmacro %}

{% macro pool(name, icon, points, worth, rate) %}
<row style="panel" pad="4 5" gap="4" valign="middle">
  <art name="icon" of="{{ icon }}" w="15" color="accent" large="skip"/>
  <column>
    <text style="strong" size="12" lines="1">{{ name if points is none else worth }}</text>
    <text style="small" lines="1" min="8">{{ rate }}</text>
  </column>
  <column w="34" gap="1">
    <space style="pencil" h="19" field="{{ name }} points"/>
    <text style="fine" color="ink" align="center">{{ "points" if points is none else "Start: " ~ points }}</text>
  </column>
</row>
{% endmacro %}

{% macro gear_row(item) %}
<tr>
  <td size="9.5" pad="2 4 2 2" field="{{ '' if item else 'Item' }}" h="19">{% if item %}<b>{{ item.name }}.</b> <i>{{ item.line }}</i> {{ item.flair }}{% endif %}</td>
  {% set aspects, slots, price, resale = (item.aspects, item.slots, item.price, item.resale) if item else ((), 0, none, none) %}
  {% once %}
  {% if slots %}
  {{ parts.profile(aspects) }}<td align="center">{{ parts.slots(slots) }}</td><td size="9" pad="2 0" align="center">{{ "none" if price is none else price ~ " / " ~ resale }}</td>
  {% else %}
  <td field="Aspects"/><td field="Slots"/><td field="Price"/>
  {% endif %}
  <ticks cell="9" align="center" field="Worn"/>
  {% endonce %}
</tr>
{% endmacro %}

{% macro how_to_play() %}
<row gap="8" pad="3 0 0" keep="whole">
  {% call common.step(1, "small") %}<b>Say how your gear helps,</b> then roll your number or more on the d{{ rules.die }}. A miss deals its damage.{% endcall %}
  {% call common.step(2, "small") %}<b>A natural {{ rules.wear_on }} wears the item</b> down a step, once a session. With no item, improvise a Poor one for {{ times(rules.improvised_multiplier) }} damage.{% endcall %}
  {% call common.step(3, "small") %}<b>Move points whenever you like,</b> but placed Pips and used Make-Rolls stay put. A Make-Roll succeeds with no die.{% endcall %}
</row>
{% endmacro %}
