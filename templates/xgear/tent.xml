{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set view = sheet(c) %}

{% component reminder() %}
<text style="rules" size="lead">
  Say how your gear helps, then roll the number or more on the d{{ rules.die }}.
  A miss hurts, and a natural {{ rules.wear_on }} wears the item.
</text>
{% endcomponent %}

<page style="tent" gap="m">
  {% if inward %}
  <row style="ledger" gap="l" valign="bottom">
    <h1>{{ view.name }}</h1>
    <text size="subhead" w="fit" pad="0 0 s">
      <b>{{ view.max_hp }}</b> HP · <b>{{ view.make_rolls.boxes }}</b> Make-Roll{{ "s" if view.make_rolls.boxes != 1 }}
    </text>
  </row>
  <grid cols="6" gap="s">
    {% for row in view.aspects %}
    {{ parts.target_tile(row.aspect, row.roll, row.is_strong, "headline", "small") }}
    {% endfor %}
  </grid>
  {{ reminder() }}
  {{ common.tent_imprint(seed, broken) }}
  {% else %}
  <row gap="xl" valign="middle" stroke="ink" line="medium" edges="tb" pad="s 0">
    <art name="seal" of="{{ view.name }}" w="figure" pad="m" color="accent"/>
    <column gap="s">
      <h1 style="solid" size="poster">{{ view.name }}</h1>
      <text style="strong" size="title" color="accent" lines="1">
        {{ [view.trade, "Lorekeeper" if c.lorekeeper] | select | join(" · ") }}
      </text>
      {{ common.played_by(player) }}
    </column>
  </row>
  {% endif %}
</page>
