{% set view = sheet(c) %}
{% component frame() %}<layer pad="body"><column style="card-frame" stroke="paper"/></layer>{% endcomponent %}
<page style="card-back" fill="{{ view.accent }}">
  {{ frame() }}
  <art name="emblem" of="{{ view.emblem }}" h="banner" grow="1" pad="m l" color="paper"/>
  <text style="card-title" color="paper" align="center">{{ view.name }}</text>
  <text style="small" color="paper" align="center" h="banner">
    {{ view.mods | map(attribute="name") | join(" · ") or c.meaning | sentence }}
  </text>
</page>
