<page style="card-back" pad="12 20" gap="3">
  <layer pad="4" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>
  <art name="parade" of="top" h="10" grow="1"/>
  <column fill="tint" stroke="ink" line="1.5" radius="16" pad="9 6" gap="1" align="center" grow="3">
    <art name="portrait" of="{{ title }} card" h="16" grow="1"/>
    <text style="card-title" size="26" lines="1" align="center">{{ title }}</text>
    <text style="pill-label" color="muted" align="center">{{ game.title }}</text>
    {% if note %}<text style="small" size="8" align="center">{{ note }}</text>{% endif %}
  </column>
  <art name="parade" of="bottom" h="10" grow="1"/>
</page>
