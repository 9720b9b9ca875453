<page style="card-back" pad="xl xxl" gap="xs">
  <layer pad="s" valign="middle"><art name="pattern" style="card-pattern"/></layer>
  <art name="parade" of="top" style="stretch"/>
  <column style="card-plate" fill="tint" pad="l m" gap="xxs" align="center" grow="3">
    <art name="portrait" of="{{ title }} card" style="stretch"/>
    <text style="card-title" size="headline" lines="1" align="center">{{ title }}</text>
    <text style="pill-label" color="muted" align="center">{{ game.title }}</text>
    {% if note %}<text style="small" size="note" align="center">{{ note }}</text>{% endif %}
  </column>
  <art name="parade" of="bottom" style="stretch"/>
</page>
