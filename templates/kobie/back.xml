<page style="card-back">
  <layer pad="4" valign="middle"><art name="pattern" color="pattern" h="100" grow="1"/></layer>
  <column fill="tint" stroke="ink" line="1.5" radius="16" pad="10 8" gap="1" align="center">
    <art name="portrait" of="{{ title }} card" h="76"/>
    <text style="card-title" size="26" lines="1" align="center">{{ title }}</text>
    <text style="pill-label" color="muted" align="center">{{ game.title }}</text>
    {% if note %}<text style="small" size="8" align="center">{{ note }}</text>{% endif %}
  </column>
</page>
