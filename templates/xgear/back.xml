{# The pattern has a poker card's shape. On a taller card, the two flourishes close it off. #}
{% component flourish() %}<art name="flourish" h="xxl" pad="s xl" fill="back" color="tint"/>{% endcomponent %}
<page style="card-back" pad="small" gap="xs">
  <layer pad="body" valign="middle"><art name="pattern" style="card-pattern"/></layer>
  {{ flourish() }}
  <space grow="1"/>
  <column pad="0 xxl" grow="1">
    <column style="frame" fill="tint">
      <column stroke="ink" line="hair" pad="m s" gap="xs" grow="1">
        <art name="icon" of="balls" style="stretch" color="accent"/>
        <text style="card-title" size="headline" lines="1">{{ title }}</text>
        <text style="strong" size="small" align="center">{{ note or game.title }}</text>
      </column>
    </column>
  </column>
  <space grow="1"/>
  {{ flourish() }}
</page>
