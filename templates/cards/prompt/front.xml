{% extends "cards/base.xml" %}
{% block head %}
<row style="deck-head" fill="{{ colors.main }}">
  {{ parts.backdrop("confetti", colors.soft) }}
  {{ parts.small_emblem(card, colors.on) }}
  <column gap="xxs">
    {% if card.blocks %}
    {{ parts.names(card, colors.on) }}
    {% else %}
    <text style="deck-type" color="{{ colors.on }}">{{ card.type }}</text>
    {% endif %}
  </column>
  {{ parts.cost(card.cost, colors, "coin") }}
</row>
{% if card.art %}
{{ parts.picture(card, face) }}
{% else %}
<art style="deck-scallop" name="ornament" of="scallop" color="{{ colors.main }}" fit="cover"/>
{% endif %}
{% endblock %}
{% block details %}{% endblock %}
{% block body %}
<column style="deck-body" grow="1" valign="middle" gap="m">
  {% if not card.blocks %}
  <text style="deck-title" size="headline" lines="5" color="{{ colors.deep }}">{{ card.title }}</text>
  {% elif card.text | length > 240 %}
  {{ parts.prose(card.blocks, colors) }}
  {% else %}
  {{ parts.prose(card.blocks, colors, "deck-brief" if card.title or card.text | length > 110 else "deck-say") }}
  {% endif %}
</column>
{{ parts.stats(card, colors) }}{{ parts.facts(card, colors, spare < 0 or face.is_tight) }}
{% if spare > 10 and not (card.art or card.facts or card.tags or card.footer) %}
<art name="ornament" of="dots" color="{{ colors.main }}" h="l" pad="0 0 xs"/>
{% endif %}
{% endblock %}
