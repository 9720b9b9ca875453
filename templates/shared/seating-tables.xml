{% extends "shared/handout.xml" %}
{% set title = "Seating by table" %}
{% set subtitle = [event, date] | select | join(" · ") %}
{% block body %}
{% for slot, tables in slots %}
{% if slot %}<h2 size="20" color="ink" pad="4 0 0">{{ slot }}</h2>{% endif %}
<grid gap="10">
  {% for label, game_title, gm, seats in tables %}
  <column stroke="line" radius="4" pad="6 8 4">
    <row gap="8" valign="bottom" pad="0 0 3">
      <h2 size="18" min="12">{{ label }}</h2>
      {% once %}<text style="strong" size="11" color="muted" align="right" pad="0 0 1.5">{{ game_title }}{% if slot %} · {{ slot }}{% endif %}</text>{% endonce %}
    </row>
    {% if gm %}<td size="11" pad="0 0 3">Run by <b>{{ gm }}</b></td>{% endif %}
    {% for player, pronouns, character in seats %}
    <row stroke="line" line="0.4" edges="t" gap="6">
      <td w="3*" size="13" min="11" lines="1" pad="3 0"><b>{{ player }}</b>{% if pronouns %} ({{ pronouns }}){% endif %}</td><td w="2*" size="11" pad="3 0" color="muted" align="right">{{ character }}</td>
    </row>
    {% endfor %}
  </column>
  {% endfor %}
</grid>
{% endfor %}
{% endblock %}
