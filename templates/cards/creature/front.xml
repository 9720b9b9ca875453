{% extends "cards/base.xml" %}
{% block head %}
<row style="deck-head" fill="{{ colors.main }}">
  {{ parts.backdrop("claws", colors.soft) }}
  {% if card.art or spare < 3 %}{{ parts.small_emblem(card, colors.on) }}{% endif %}
  <column>{{ parts.names(card, colors.on) }}</column>
  {{ parts.cost(card.cost, colors, "shield") }}
</row>
<space style="deck-stripe" fill="{{ colors.dark }}"/>
{{ parts.picture(card, face) }}
{% if spare >= 3 and not card.art %}
<column grow="1" h="thumb">
  <layer>
    <art name="ornament" of="crags" color="{{ colors.pale }}" fill="{{ colors.tint }}" fit="cover" grow="1" bleed="rl"/>
  </layer>
  <layer>{{ parts.emblem(card, colors.dark, "paw", "m " ~ face.width / 4.5) }}</layer>
</column>
{% endif %}
{% endblock %}
{% block filler %}<space grow="0.05"/>{% endblock %}
