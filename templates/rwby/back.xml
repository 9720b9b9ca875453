{% import "shared/covers.xml" as covers %}
<page style="card-back">
  <layer><art name="pattern" fit="cover" color="pattern" grow="1"/></layer>
  <column grow="1" valign="middle">{{ covers.logotype(face.width * 0.28, "paper") }}</column>
  <art name="icon" of="crest" style="stretch" grow="3" pad="s" color="paper"/>
  <column grow="1" valign="middle" align="center">
    <text style="card-title" size="headline" color="paper" fill="accent" cut="m" pad="s xl" w="fit">{{ title }}</text>
  </column>
</page>
