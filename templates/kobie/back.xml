{% import "shared/covers.xml" as covers %}
<page style="card-back" pad="xl" gap="l" bleed="trbl">
  <layer><art name="pattern" style="card-pattern" fit="cover"/></layer>
  {{ covers.logotype(face.width * 0.52, "paper") }}
  <column style="card-plate" w="{{ face.width * 0.7 }}">
    <text style="card-title" size="headline" lines="1" align="center">{{ title }}</text>
    {% if note %}<text style="card-text" align="center">{{ note }}</text>{% endif %}
  </column>
  <art name="parade" of="bottom" w="{{ face.width - 28 }}"/>
</page>
