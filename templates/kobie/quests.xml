{% extends "shared/handout.xml" %}
{% set title = "Today’s quests" %}
{% set subtitle = "About 45 minutes each. Spring the twist after obstacle 2." %}
{% set zoom = 1.1 %}
{% block body %}
{% for quest in quests %}
<column style="outline" pad="10 14" gap="6" grow="1" valign="middle">
  <h2 size="19" lines="2"><span color="muted">Kobies could quest to</span> {{ quest.goal }}</h2>
  <row gap="14" valign="middle">
    <column gap="5" w="190">
      <art name="scene" of="{{ quest.goal }}" large="skip"/>
      {{ parts.fact("pin", "Where:", quest.place, 10) }}
      {{ parts.fact("speech", "Who asks:", quest.patron, 10) }}
    </column>
    <column gap="6">
      {% for obstacle in quest.obstacles %}{% call common.step(loop.index) %}{{ obstacle }}.{% endcall %}{% endfor %}
      {{ parts.fact("swirl", "The twist:", quest.twist, 11) }}
      {{ parts.fact("flag", "We win when:", quest.win, 11) }}
    </column>
  </row>
</column>
{% endfor %}
{% endblock %}
