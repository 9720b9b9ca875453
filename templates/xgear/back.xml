{% import "xgear/parts.xml" as parts %}
{% import "shared/covers.xml" as covers %}
{% set drawing, deck = {
  "Event": ("event-cards", "event-"), "Gear": ("bursting-pack", "gear-"), "Extra": ("fate", "extra-"),
  "Rules": ("d20", "rules-"), "Sub boss": ("sub-boss", "secret-"), "Secret": ("lorekeepers-book", ""),
}.get(title, ("shop-counter", "")) %}
{% set roundel = [face.width * 0.74, face.height * (0.4 if face.is_tight else 0.52)] | min %}
<page style="card-back" fill="{{ deck }}back" pad="lead" gap="m" bleed="trbl">
  <layer><art name="pattern" style="backdrop" color="{{ deck }}pattern" bleed="trbl"/></layer>
  <column style="roundel" w="{{ roundel }}" pad="{{ roundel }} 0 0">
    <layer pad="{{ roundel / 9 }}">{{ parts.spot(drawing, "stretch") }}</layer>
  </column>
  <column style="back-label" w="{{ face.width * 0.72 }}" gap="xxs">
    {{ covers.logotype(14 if face.is_tight else 22) }}
    <text style="card-title" size="title" lines="1" color="accent">{{ title }}</text>
    {% if note %}<text style="strong" size="small" min="tiny" lines="1" align="center">{{ note }}</text>{% endif %}
  </column>
</page>
