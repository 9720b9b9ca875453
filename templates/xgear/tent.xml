{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set view = sheet(c) %}

{% component reminder() %}
<text style="rules" size="lead" align="center">
  Say how your gear helps, then roll the number or more on the d{{ rules.die }}.
  A miss hurts, and a natural {{ rules.wear_on }} wears the item.
</text>
{% endcomponent %}

<page style="tent" gap="s" pad="xxl banner">
  {% if inward %}
  <row style="ledger" gap="l" valign="middle" pad="0 0 xs">
    <column style="face-ring tent-head" large="skip">
      {{ common.likeness(c.picture, c.portrait, name="head", style="backdrop") }}
    </column>
    <h1 size="headline">{{ view.name }}</h1>
    {{ parts.shaped("heart", view.max_hp, "tent-head", "subhead") }}
    <text style="strong" w="fit">HP</text>
    {{ parts.shaped("burst", view.make_rolls.boxes, "tent-head", "subhead") }}
    <text style="strong" w="fit">Make-Roll{{ "s" if view.make_rolls.boxes != 1 }}</text>
  </row>
  <grid cols="6" gap="s">
    {% for row in view.aspects %}
    {{ parts.target_tile(row.aspect, row.roll, row.is_strong, "tent-die", "xxl", "lead") }}
    {% endfor %}
  </grid>
  {{ reminder() }}
  {{ common.tent_imprint(seed, broken) }}
  {% else %}
  <row gap="xl" valign="middle" stroke="ink" line="thick" edges="b">
    {{ common.likeness(c.picture, c.portrait, style="tent-portrait") }}
    <column gap="s">
      <h1 style="solid" size="poster">{{ view.name }}</h1>
      <row gap="l" valign="middle">
        {{ parts.seal(view.trade, "tent-seal") if view.trade }}
        <text font="display" size="headline" color="accent" lines="1">
          {{ [view.trade, "Lorekeeper" if c.lorekeeper] | select | join(" · ") }}
        </text>
      </row>
      <column pad="{{ 0 if player else 'l' }} 0 xl">{{ common.played_by(player) }}</column>
    </column>
  </row>
  {% endif %}
</page>
