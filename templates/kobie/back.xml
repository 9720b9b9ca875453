{% import "shared/covers.xml" as covers %}
{% set colors = {"Skill": "sky", "Rules": "good"} %}
<page style="card-back" pad="xl" gap="l" bleed="trbl">
  <layer><art name="pattern" style="card-pattern" fit="cover"/></layer>
  {{ covers.logotype(face.width * 0.52, "paper") }}
  <column style="card-plate" w="{{ face.width * 0.7 }}" fill="{{ colors.get(title, 'accent') }}">
    <text style="card-title" size="headline" lines="1" color="paper" align="center">{{ title }}</text>
    {% if note %}<text style="card-text" color="paper" align="center">{{ note }}</text>{% endif %}
  </column>
  <art name="parade" of="bottom" w="{{ face.width - 28 }}"/>
</page>
