{% extends "shared/card.xml" %}
{% set title = "Quest" %}
{% block body %}
<column gap="3" grow="1">
  <art name="scene" of="{{ quest.goal }}" h="24" grow="4"/>
  <text style="card-title" size="12" min="10" lines="4" align="center"><span color="muted">Kobies could quest to</span> {{ quest.goal }}</text>
  <column gap="2" grow="1" valign="spread">
    {{ parts.fact("pin", "", quest.place, 8) }}
    {{ parts.fact("speech", "Who asks:", quest.patron, 8) }}
    <column>{% for obstacle in quest.obstacles %}<row><text style="small strong" size="8" color="accent" w="15" pad="0 0 0 3">{{ loop.index }}</text><text style="small" size="8">{{ obstacle }}.</text></row>{% endfor %}</column>
    {{ parts.fact("swirl", "Twist:", quest.twist, 8) }}
    {{ parts.fact("flag", "Win:", quest.win, 8) }}
  </column>
</column>
{% endblock %}
