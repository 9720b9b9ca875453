{% extends "cards/base.xml" %}
{% block head %}
{{ parts.window(card, colors, face, "star") }}
{% if card.title or card.type %}
<column style="deck-ribbon" fill="{{ colors.main }}">
  {{ parts.backdrop("constellations", colors.soft) }}
  {{ parts.names(card, colors.on) }}
</column>
{% endif %}
{% endblock %}
{% block body %}{% if brief and card.art %}<space grow="0.1"/>{% endif %}{{ super() }}{% endblock %}
{% block filler %}<space grow="0.1"/>{% endblock %}
