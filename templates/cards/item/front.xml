{% extends "cards/base.xml" %}
{% block head %}
{% if card.art or spare >= 3 %}
{{ parts.window(card, colors, face, "gem") }}
{% if card.title or card.type %}
<column style="deck-ribbon" fill="{{ colors.main }}">{{ parts.names(card, colors.on) }}</column>
{% endif %}
{% else %}
<row style="deck-head" fill="{{ colors.main }}">
  {{ parts.backdrop("rays", colors.soft) }}
  {{ parts.cost(card.cost, colors, "coin") }}
  <column>{{ parts.names(card, colors.on) }}</column>
  {{ parts.small_emblem(card, colors.on) }}
</row>
{% endif %}
{% endblock %}
{% block filler %}<space h="xs" grow="{{ 0.12 if spare >= 3 else 1 }}"/>{% endblock %}
