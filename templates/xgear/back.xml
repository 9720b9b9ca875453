{% import "xgear/parts.xml" as parts %}
{% set drawings = {
  "Event": "event-cards", "Gear": "bursting-pack", "Extra": "fate", "Rules": "d20",
  "Sub boss": "sub-boss", "Secret": "lorekeepers-book",
} %}
{% set roundel = [face.width * 0.66, face.height * 0.47] | min %}
<page style="card-back" pad="lead" gap="m" bleed="trbl">
  <layer><art name="pattern" style="backdrop" color="pattern"/></layer>
  <column style="roundel" w="{{ roundel }}" pad="{{ roundel }} 0 0">
    <layer pad="{{ roundel / 7 }}">{{ parts.spot(drawings.get(title, "shop-counter"), "stretch") }}</layer>
  </column>
  <column style="back-label" w="{{ face.width * 0.72 }}">
    <text style="card-title" size="headline" lines="1">{{ title }}</text>
    <text style="strong" size="small" min="tiny" lines="1" color="accent" align="center">{{ note or game.title }}</text>
  </column>
</page>
