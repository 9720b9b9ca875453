{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set effect = dust_effect(dust, form) %}
{% set uses = {"crystal": "On a melee hit", "round": "On a ranged hit", "phial": "Free-form"} %}
<page style="card">
  {{ parts.card_frame(dust.color) }}
  <continued><text style="label">{{ dust.name }} {{ form }}, continued</text></continued>
  <row gap="s" valign="middle" fill="{{ dust.color }}" cut="m" pad="m l">
    <column>
      <text style="card-title" color="paper" lines="1">{{ dust.element }} {{ form }}</text>
      <text style="label" color="paper">{{ dust.name }} Dust</text>
    </column>
    <art name="dust" of="{{ dust.element | lower }}" w="xxl" color="paper"/>
  </row>
  <art name="dust" of="{{ dust.element | lower }} {{ form }}" h="headline" grow="1" pad="s" color="{{ dust.color }}"/>
  <text style="label" align="center">{{ uses[form] }}</text>
  <text style="rules" size="lead" align="center" h="banner">
    {% if effect.meaning %}
    <b>{{ effect.name }}:</b> {{ effect.meaning }}.
    {% elif effect.name %}
    <b>{{ effect.name }}.</b>
    {% else %}
    Describe a feat of {{ dust.element | lower }}, then roll <b>{{ check_dice }} + DIS + {{ dust.attribute }}.</b>
    {% endif %}
  </text>
  {{ common.dagger_note() if "†" in effect.name }}
  <text style="tile strong" align="center" pad="xs">
    Costs {{ rules.phial_cost if form == "phial" else rules.dust_cost ~ " more" }} Capacity
  </text>
</page>
