{% import "shared/common.xml" as common %}
<page>
  <h2 size="18">Notes</h2>
  <lines grow="1" cell="22"/>
  {{ common.footer(seed, false) }}
</page>
