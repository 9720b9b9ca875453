<page style="card-back" pad="15" gap="0">
  {% once %}<layer pad="4" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>{% endonce %}
  <space grow="1"/>
  <column fill="paper" stroke="ink" line="1.5" radius="16" pad="8" grow="2">
    <art name="portrait" of="{{ c.portrait or c.name }}" h="100" grow="1"/>
    <text style="card-title" size="24" lines="1" align="center">{{ c.name }}</text>
  </column>
  <space grow="1"/>
</page>
