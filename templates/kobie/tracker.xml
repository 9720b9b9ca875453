{% extends "shared/handout.xml" %}
{% set title = "Who’s who" %}
{% set subtitle = "Try to make each Failure come up once." %}
{% block body %}
{% for c, player in seats %}
<row style="outline" gap="10" valign="middle" pad="5 10">
  <art name="portrait" of="{{ c.portrait or c.name }}" w="74"/>
  <column w="2*">
    <h2 size="20" lines="1">{{ c.name }}</h2>
    <text style="small">Was once {{ c.background | a }}</text>
    {{ common.write_in("Player", player) }}
  </column>
  <column w="4*" gap="2">
    <text size="11"><span color="good">Champion of</span> <b>{{ c.champion }}</b></text>
    <text style="small"><b>Skilled:</b> {{ c.skilled | join(", ") }}</text>
    <text size="11"><span color="bad">Failure of</span> <b>{{ c.failure }}</b></text>
    <text style="small"><b>Unskilled:</b> {{ c.unskilled | join(", ") }}</text>
  </column>
</row>
{% endfor %}
<h2>Moments worth retelling</h2>
<lines grow="1" cell="20"/>
{% endblock %}
