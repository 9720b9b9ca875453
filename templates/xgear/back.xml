<page style="card-back">
  <layer pad="10" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>
  <column fill="tint" stroke="ink" line="1.2" pad="3" w="118">
    <column stroke="ink" line="0.4" pad="9 4" gap="3">
      <art name="icon" of="balls" h="36" color="accent"/>
      <text style="card-title" size="26" lines="1">{{ title }}</text>
      <art name="flourish" h="6" color="accent"/>
      <text style="strong" size="9" align="center">{{ note or game.title }}</text>
    </column>
  </column>
</page>
