{# Keeps our quest card, but for its landscapes, which are too down to earth. #}
{% extends "builtin/kobie/quest-card.xml" %}
{% block window %}
<layer fill="back" pad="xxl xxl l">
  <layer><art name="pattern" color="pattern" style="window"/></layer>
  <logo w="*" style="stretch"/>
</layer>
{% endblock %}
