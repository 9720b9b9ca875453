{# The pattern has a poker card's shape. On a taller card, the two flourishes close it off. #}
<page style="card-back" pad="9" gap="3">
  <layer pad="10" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>
  <art name="flourish" h="20" pad="5 12" fill="back" color="tint"/>
  <space grow="1"/>
  <column pad="0 18" grow="1">
    <column fill="tint" stroke="ink" line="1.2" pad="3" grow="1">
      <column stroke="ink" line="0.4" pad="7 4" gap="3" grow="1">
        <art name="icon" of="balls" h="12" grow="1" color="accent"/>
        <text style="card-title" size="24" lines="1">{{ title }}</text>
        <text style="strong" size="9" align="center">{{ note or game.title }}</text>
      </column>
    </column>
  </column>
  <space grow="1"/>
  <art name="flourish" h="20" pad="5 12" fill="back" color="tint"/>
</page>
