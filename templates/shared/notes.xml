{% import "shared/common.xml" as common %}
<page>
  <h2 size="title">Notes</h2>
  <lines style="notes"/>
  {{ common.footer(seed, false) }}
</page>
