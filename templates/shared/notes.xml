{% import "shared/common.xml" as common %}
<page>
  <h2 size="title">Notes</h2>
  <lines style="notes"/>
  {% include game.key ~ "/notes-foot.xml" ignore missing %}
  {{ common.footer(seed, false) }}
</page>
