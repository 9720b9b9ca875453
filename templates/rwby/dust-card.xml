{% import "rwby/parts.xml" as parts %}
{% set effect = dust[form] if form != "phial" else "" %}
<page style="card">
  {{ parts.card_frame(dust.color) }}
  <continued><text style="label">{{ dust.name }} {{ form }}, continued</text></continued>
  <row gap="5" valign="middle" fill="{{ dust.color }}" cut="7" pad="5 8">
    <column><text style="card-title" color="paper" size="20" lines="1">{{ dust.element }} {{ form }}</text><text style="label" color="paper">{{ dust.name }} Dust</text></column>
    <art name="dust" of="{{ dust.element | lower }}" w="22" color="paper"/>
  </row>
  <art name="dust" of="{{ dust.element | lower }} {{ form }}" h="24" grow="1" pad="3" color="{{ dust.color }}"/>
  <text style="label" align="center">{{ {"crystal": "On a melee hit", "round": "On a ranged hit", "phial": "Free-form"}[form] }}</text>
  <text style="rules" size="12" align="center" h="32">{% if effect %}<b>{{ effect | sentence }}{% if effect in statuses %}:</b> {{ statuses[effect] }}.{% else %}.</b>{% endif %}{% else %}Describe a feat of {{ dust.element | lower }}, then roll <b>{{ check_dice }} + DIS + {{ dust.attribute }}.</b>{% endif %}</text>
  {% if "†" in effect %}<text style="fine" size="7" align="center">† Our house rule.</text>{% endif %}
  <text style="tile strong" size="9.5" align="center" pad="3">Costs {{ rules.phial_cost if form == "phial" else rules.dust_cost ~ " more" }} Capacity</text>
</page>
