{# Each deck has its own ground and picture. The pattern stays inside the card, so no seam can break it. #}
{% import "shared/covers.xml" as covers %}
{% set decks = {"Skill": ("skill-", "medal", "sky"), "Rules": ("rules-", "roll", "good")} %}
{% set deck, picture, color = decks.get(title, ("", "world", "accent")) %}
<page style="card-back" fill="{{ deck }}back" pad="small" bleed="trbl">
  <column grow="1" radius="xl" clip="true" pad="m xs xs" gap="l">
    <layer><art name="pattern" style="card-pattern" color="{{ deck }}pattern" h="tiny" fit="cover"/></layer>
    {{ covers.logotype(face.width * 0.44, "paper") }}
    <column style="card-plate" fill="tint" grow="1" pad="0 0 s" clip="true">
      <art name="stage" of="{{ picture }}" style="stretch" fit="cover"/>
      <text style="card-title" lines="1" color="{{ color }}" align="center" pad="s s 0">{{ title }} card</text>
      {% if note %}<text style="card-text" align="center" pad="0 s">{{ note }}</text>{% endif %}
    </column>
  </column>
</page>
