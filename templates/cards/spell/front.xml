{% extends "cards/base.xml" %}
{% block head %}
<row style="deck-head" fill="{{ colors.main }}">
  {{ parts.backdrop("constellations", colors.soft) }}
  {% if card.art or spare < 4 %}{{ parts.small_emblem(card, colors.on) }}{% endif %}
  <column>{{ parts.names(card, colors.on) }}</column>
  {{ parts.cost(card.cost, colors, "seal") }}
</row>
{{ parts.picture(card, face) }}
{% endblock %}
{% block filler %}
{% if spare >= 4 and not card.art %}
<column grow="1" h="xxl">
  <layer pad="m l xs"><art name="ornament" of="circle" color="{{ colors.pale }}" h="xxs" grow="1"/></layer>
  <layer pad="m l xs">
    <space grow="1"/><column grow="1.5">{{ parts.emblem(card, colors.deep, "star", "0") }}</column><space grow="1"/>
  </layer>
</column>
{% else %}
<space grow="1"/>
{% endif %}
{% endblock %}
