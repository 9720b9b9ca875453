{% extends "shared/handout.xml" %}
{% set title = "Our world" %}
{% set subtitle = "Agree the top half first. Fill in the rest as you invent it." %}

{% component box(icon, name, lines) %}
<column style="outline" gap="0" grow="1">
  <row gap="m" valign="middle"><art name="icon" of="{{ icon }}" w="heading" color="accent"/><h2>{{ name }}</h2></row>
  <lines count="{{ lines }}" grow="1"/>
</column>
{% endcomponent %}

{% block body %}
<row gap="l">
  <column style="panel" gap="xxs" valign="spread">
    <h2>Stuck? Roll a world†</h2>
    {% for world in worlds %}
    <row gap="xs">
      <text style="rules strong" w="heading" color="accent">{{ loop.index }}</text>
      <text style="rules">{{ world }}</text>
    </row>
    {% endfor %}
  </column>
  <column gap="l">
    {{ box("pin", "Where we live", lines=2) }}
    <column style="outline">
      <h2>Challenges we want</h2>
      <grid gap="xs">
        {% for challenge in challenges %}
        <row gap="s" valign="middle">
          <ticks w="fit" cell="note" shape="circle"/><text style="small">{{ challenge }}</text>
        </row>
        {% endfor %}
      </grid>
    </column>
    {{ box("heart", "Things we leave out", lines=2) }}
  </column>
</row>
{{ box("flag", "Our quest, and how we will know we have won", lines=2) }}
<row gap="l" grow="4">
  {{ box("speech", "People we met", lines=5) }}
  {{ box("pin", "Places we found", lines=5) }}
  {{ box("star", "Facts, apparently", lines=5) }}
</row>
{% endblock %}
