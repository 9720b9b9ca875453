{% extends "shared/card.xml" %}
{% set title, gap = quest.goal, 2 %}
{# The icon hangs in a layer, since a row would wrap on a narrow card. #}
{% macro fact(icon, label, words) %}
{% if words %}
<column pad="0 0 0 13" grow="1">
  {% once %}<layer><art name="icon" of="{{ icon }}" w="9" color="accent"/></layer>{% endonce %}
  <text style="small" size="8" min="7"><b>{{ label }}</b> {{ words }}</text>
</column>
{% endif %}
{% endmacro %}
{% block body %}
<column fill="tint" radius="8" pad="3" gap="2" grow="16">
  <art name="scene" of="{{ quest.goal }}" h="22" grow="1"/>
  <text style="card-title" size="12" min="9" lines="3" leading="1" align="center"><span color="muted">Kobies could quest to</span> {{ quest.goal }}</text>
</column>
{{ fact("pin", "", quest.place) }}
{{ fact("speech", "Who asks:", quest.patron) }}
<column grow="1">
  {% for obstacle in quest.obstacles %}
  {% set number = loop.index %}
  <column pad="0 0 0 13">{% once %}<layer><text style="small strong" size="8" min="7" color="accent" w="9" align="center">{{ number }}</text></layer>{% endonce %}<text style="small" size="8" min="7">{{ obstacle }}.</text></column>
  {% endfor %}
</column>
{{ fact("swirl", "Twist:", quest.twist) }}
{{ fact("flag", "Win:", quest.win) }}
{% endblock %}
