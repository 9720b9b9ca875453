{# Takes the place of our quest card, whose landscapes are too down to earth. #}
{% extends "shared/card.xml" %}
{% set title = quest.goal %}

{% component fact(label, words) %}
<text style="card-text"><b color="accent">{{ label }}</b> {{ words }}</text>
{% endcomponent %}

{% block body %}
<column fill="back" radius="l" pad="m" gap="xs" grow="1" valign="middle" align="center">
  <logo h="spot"/>
  <text style="card-title" size="subhead" min="small" lines="3" color="paper" align="center">
    {{ quest.goal | sentence }}
  </text>
</column>
{{ fact("Where:", quest.place) }}
{{ fact("Who asks:", quest.patron) }}
<column>{% for obstacle in quest.obstacles %}{{ fact(loop.index, obstacle ~ ".") }}{% endfor %}</column>
{{ fact("Twist:", quest.twist) }}
{{ fact("Win:", quest.win) }}
{% endblock %}
