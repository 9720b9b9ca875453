<page style="card-back" gap="4">
  <layer pad="4" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>
  <art name="icon" of="crest" h="52" color="paper"/>
  <text style="card-title" size="26" lines="1" color="paper" fill="accent" cut="7" pad="5 14" w="fit">{{ title }}</text>
  <text style="label" color="paper" fill="back" pad="2 5" w="fit">{{ game.title }}</text>
</page>
