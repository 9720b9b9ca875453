{% set rule %}<space w="36" h="2" radius="1" fill="paper"/>{% endset %}
<page style="card-back" pad="23" gap="9">
  <layer pad="13"><column stroke="paper" line="1.5" radius="8" grow="1" pad="3"><column fill="pattern" radius="6" grow="1"/></column></layer>
  <logo h="50" w="80"/>
  {{ rule }}
  <text font="display" size="{{ 24 if words | length < 60 else 11 }}" lines="5" color="paper" align="center">{{ words | rich }}</text>
  {{ rule }}
</page>
