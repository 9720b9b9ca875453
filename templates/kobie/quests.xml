{% extends "shared/handout.xml" %}
{% import "kobie/pictures.xml" as pictures %}
{% set title = "Today’s quests" %}
{% set subtitle = "About 45 minutes each. Spring the twist after obstacle 2." %}
{% set zoom = 1.1 %}

{% component fact(icon, label, words, size) %}
{% if words %}
<row gap="s" valign="top">
  <art name="icon" of="{{ icon }}" w="subhead" color="accent"/>
  <text style="rules" size="{{ size }}"><b>{{ label }}</b> {{ words }}</text>
</row>
{% endif %}
{% endcomponent %}

{% block body %}
{% for quest in quests %}
<column style="outline" pad="l xl" gap="m" grow="1" valign="middle">
  <h2 size="title" lines="2"><span color="muted">Kobies could quest to</span> {{ quest.goal }}</h2>
  <row gap="xl" valign="middle">
    <column gap="s" w="scene">
      <column radius="l" clip="true" large="skip">{{ pictures.window("quest", illustration(quest), "figure") }}</column>
      {{ fact("pin", "Where:", quest.place, "body") }}
      {{ fact("speech", "Who asks:", quest.patron, "body") }}
    </column>
    <column gap="m">
      {% for obstacle in quest.obstacles %}{% call common.step(loop.index) %}{{ obstacle }}.{% endcall %}{% endfor %}
      {{ fact("swirl", "The twist:", quest.twist, "lead") }}
      {{ fact("flag", "We win when:", quest.win, "lead") }}
    </column>
  </row>
</column>
{% endfor %}
{% endblock %}
