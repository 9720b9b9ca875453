<page style="card-back" pad="15">
  {% once %}<layer pad="4" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>{% endonce %}
  <column fill="paper" stroke="ink" line="1.5" radius="16" pad="8">
    <art name="portrait" of="{{ c.portrait or c.name }}" h="134"/>
    <text style="card-title" size="24" lines="1" align="center">{{ c.name }}</text>
  </column>
</page>
