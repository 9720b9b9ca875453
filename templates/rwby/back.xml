{# The pattern has a poker card's shape. On a taller card, the two bands close it off. #}
{% macro band() %}<text style="label" color="paper" fill="back" stroke="accent" line="1.2" cut="5" pad="4 8" w="fit">{{ game.title }}</text>{% endmacro %}
<page style="card-back" pad="14" gap="4">
  <layer pad="4" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>
  {{ band() }}
  <space grow="2"/>
  <art name="icon" of="crest" h="14" grow="2" color="paper"/>
  <text style="card-title" size="26" lines="1" color="paper" fill="accent" cut="7" pad="5 14" w="fit">{{ title }}</text>
  <space grow="2"/>
  {{ band() }}
</page>
