{# Each deck has its own ground and picture. The pattern stays inside the card, so no seam can break it. #}
{% import "shared/covers.xml" as covers %}
{% set decks = {"Dust": "dust-", "Rules": "rules-"} %}
{% set deck = decks.get(title, "") %}
<page style="card-back" fill="{{ deck }}back" pad="small">
  <column grow="1" cut="xl" clip="true" pad="m s" gap="s">
    <layer><art name="pattern" fit="cover" color="{{ deck }}pattern" grow="1"/></layer>
    <column grow="1" valign="middle">{{ covers.logotype(face.width * 0.26, "paper") }}</column>
    <column grow="4" pad="{{ face.width * 0.11 }}">
      <layer><art name="plate" of="aura solid" color="paper" style="back-picture"/></layer>
      {% if title == "Enemy" %}
      <art name="enemy" of="boar" color="accent" style="back-picture"/>
      {% elif title == "Dust" %}
      <art name="dust-thing" of="crystal|#22a7b8" style="back-picture"/>
      {% else %}
      <art name="icon" of="crest" color="{{ deck }}back" style="back-picture"/>
      {% endif %}
    </column>
    <column grow="1" valign="middle" align="center">
      <text style="card-title" size="headline" fill="paper" cut="m" pad="s xl" w="fit">{{ title }}</text>
    </column>
  </column>
</page>
