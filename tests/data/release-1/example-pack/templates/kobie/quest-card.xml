{# Takes the place of our quest card, whose landscapes are too down to earth. #}
{% extends "shared/card.xml" %}
{% set title = quest.goal %}
{% block body %}
<column fill="back" radius="8" pad="6" gap="3" grow="1" valign="middle" align="center">
  <logo h="54"/>
  <text style="card-title" size="12" min="9" lines="3" color="paper" align="center">{{ quest.goal | sentence }}</text>
</column>
<text style="small" size="8"><b color="accent">Where:</b> {{ quest.place }}</text>
<text style="small" size="8"><b color="accent">Who asks:</b> {{ quest.patron }}</text>
<text style="small" size="8">{% for obstacle in quest.obstacles %}<b color="accent">{{ loop.index }}</b> {{ obstacle }}.<br/>{% endfor %}</text>
<text style="small" size="8"><b color="accent">Twist:</b> {{ quest.twist }}</text>
<text style="small" size="8"><b color="accent">Win:</b> {{ quest.win }}</text>
{% endblock %}
