<page style="card-back">
  <layer><art name="pattern" fit="cover" color="pattern" grow="1"/></layer>
  <art name="logotype" h="thumb" grow="2" pad="0 m" color="paper"/>
  <art name="icon" of="crest" style="stretch" grow="3" pad="s" color="paper"/>
  <column grow="2" valign="middle" align="center">
    <text style="card-title" size="headline" color="paper" fill="accent" cut="m" pad="s xl" w="fit">{{ title }}</text>
  </column>
</page>
