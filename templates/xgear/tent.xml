{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
<page style="tent" gap="6">
  {% if inward %}
  {% set view = sheet(c) %}
  <row style="ledger" gap="10" valign="bottom">
    <h1>{{ c.name }}</h1>
    <text size="13" w="fit" pad="0 0 3"><b>{{ view.max_hp }}</b> HP · <b>{{ c.points.make_rolls }}</b> Make-Roll{{ "s" if c.points.make_rolls != 1 }}</text>
  </row>
  {{ parts.targets(view.aspects, 6, 24, 24) }}
  {% once %}
  <text style="rules" size="11">Say how your gear helps, then roll the number or more on the d{{ rules.die }}. A miss hurts, and a natural {{ rules.wear_on }} wears the item.</text>
  <text style="fine" size="7">{{ "House rules · " if broken }}Seed {{ seed }} · genkit {{ version }}</text>
  {% endonce %}
  {% else %}
  <row gap="16" valign="middle" stroke="ink" line="1.4" edges="tb" pad="10 0">
    <art name="seal" of="{{ c.name }}" w="104" color="accent"/>
    <column gap="4">
      <h1 size="58" leading="1">{{ c.name }}</h1>
      <text style="strong" size="18" color="accent" lines="1">{{ [c.trade | sentence, "Lorekeeper" if c.lorekeeper] | select | join(" · ") }}</text>
      {% if player %}<text size="17" min="10" lines="1"><span color="muted">Played by</span> <b>{{ player }}</b></text>{% else %}{% once %}{{ common.write_in("Played by") }}{% endonce %}{% endif %}
    </column>
  </row>
  {% endif %}
</page>
