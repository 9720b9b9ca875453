{% extends "shared/handout.xml" %}
{% set title = "Seating by table" %}
{% set subtitle = [event, date] | select | join(" · ") %}
{% block body %}
<grid gap="12">
  {% for label, game_title, gm, seats in tables %}
  <column stroke="line" radius="4" pad="6 8" gap="2">
    <h2>{{ label }}</h2>
    <text style="small" size="10">{{ game_title }}{% if gm %} · run by <b>{{ gm }}</b>{% endif %}</text>
    {% for player, pronouns, character in seats %}
    <row stroke="line" line="0.4" edges="t">
      <td w="5*" pad="2.5 0"><b>{{ player }}</b>{% if pronouns %} ({{ pronouns }}){% endif %}</td><td w="4*">{{ character }}</td>
    </row>
    {% endfor %}
  </column>
  {% endfor %}
</grid>
{% endblock %}
