{% extends "shared/card.xml" %}
{% set title = c.name %}
{% block body %}
<row gap="4" valign="middle" grow="1">
  <art name="portrait" of="{{ c.portrait or c.name }}" w="58"/>
  <column gap="1">
    <text style="card-title" size="19" lines="1">{{ c.name }}</text>
    <text style="small" size="8.5">Was once {{ c.background | a }}</text>
  </column>
</row>
<column gap="2">
  <text style="small" size="9.5" fill="good-tint" radius="6" pad="3 6"><span color="good">Champion of</span> <b>{{ c.champion }}</b></text>
  <text style="small" size="9.5" fill="bad-tint" radius="6" pad="3 6"><span color="bad">Failure of</span> <b>{{ c.failure }}</b></text>
</column>
{% for good in (true, false) %}
<column grow="1" valign="middle">
  {% once %}{{ parts.list_heading(good, 12) }}{% endonce %}
  <text style="small" size="9.5" pad="0 2">{{ (c.skilled if good else c.unskilled) | join(", ") }}</text>
</column>
{% endfor %}
{% if broken %}<text style="label">House rules</text>{% endif %}
{% endblock %}
