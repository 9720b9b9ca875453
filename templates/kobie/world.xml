{% extends "shared/handout.xml" %}
{% set title = "Our world" %}
{% set subtitle = "Agree the top half first. Fill in the rest as you invent it." %}
{% macro box(icon, name, count) %}
<column style="outline" gap="0" grow="1">
  <row gap="6" valign="middle"><art name="icon" of="{{ icon }}" w="15" color="accent"/><h2 size="14">{{ name }}</h2></row>
  <lines count="{{ count }}" grow="1"/>
</column>
{% endmacro %}
{% block body %}
<row gap="10">
  <column style="panel" gap="1.5" valign="spread">
    <h2 size="14">Stuck? Roll a world†</h2>
    {% for world in worlds %}<row gap="2"><text style="small strong" size="10" w="16" color="accent">{{ loop.index }}</text><text style="small" size="10">{{ world }}</text></row>{% endfor %}
  </column>
  <column gap="9">
    {{ box("pin", "Where we live", 2) }}
    <column style="outline">
      <h2 size="14">Challenges we want</h2>
      <grid gap="2">{% for challenge in challenges %}<row gap="4" valign="middle"><ticks w="fit" cell="8" shape="circle"/><text style="small">{{ challenge }}</text></row>{% endfor %}</grid>
    </column>
    {{ box("heart", "Things we leave out", 2) }}
  </column>
</row>
{{ box("flag", "Our quest, and how we will know we have won", 2) }}
<row gap="10" grow="4">{{ box("speech", "People we met", 5) }}{{ box("pin", "Places we found", 5) }}{{ box("star", "Facts, apparently", 5) }}</row>
{% endblock %}
