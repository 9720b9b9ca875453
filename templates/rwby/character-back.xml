{% set view = sheet(c) %}
<page style="card-back" fill="{{ view.accent }}" pad="18" gap="6">
  {% once %}<layer pad="10"><column stroke="paper" line="1" cut="11" grow="1"/></layer>{% endonce %}
  <art name="emblem" of="{{ c.emblem or c.name }}" h="40" grow="1" pad="6 12" color="paper"/>
  <text style="card-title" size="20" color="paper" align="center">{{ c.name }}</text>
  <text style="small" color="paper" align="center" h="34">{{ view.mods | map(attribute="name") | join(" · ") or c.meaning | sentence }}</text>
</page>
