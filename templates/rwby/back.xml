{# The pattern has a poker card's shape. On a taller card, the two bands close it off. #}
{% component band() %}
<text style="label" color="paper" fill="back" stroke="accent" line="medium" cut="s" pad="s l" w="fit">
  {{ game.title }}
</text>
{% endcomponent %}
<page style="card-back" pad="xl" gap="s">
  <layer pad="s" valign="middle"><art name="pattern" style="card-pattern"/></layer>
  {{ band() }}
  <space grow="2"/>
  <art name="icon" of="crest" style="stretch" grow="2" color="paper"/>
  <text style="card-title" size="headline" lines="1" color="paper" fill="accent" cut="m" pad="m xl" w="fit">
    {{ title }}
  </text>
  <space grow="2"/>
  {{ band() }}
</page>
