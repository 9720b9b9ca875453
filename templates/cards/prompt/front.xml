{% extends "cards/base.xml" %}
{% block frame %}
<space fill="{{ colors.tint }}" grow="1" bleed="trbl"/>
<space style="deck-edge" fill="{{ colors.main }}"/>
{% endblock %}
{% block head %}
{% call parts.head(card, colors, face, "coin", colors.main) %}
  {{ parts.backdrop("confetti", colors.soft) }}
  {{ parts.small_emblem(card, colors.on) }}
  <column gap="xxs">
    {% if not card.type and not (card.title and card.blocks) %}
    <art name="ornament" of="quotes" color="{{ colors.on }}" h="title"/>
    {% elif card.blocks %}
    {{ parts.names(card, colors.on) }}
    {% else %}
    <text style="deck-type" color="{{ colors.on }}">{{ card.type }}</text>
    {% endif %}
  </column>
{% endcall %}
{% if card.art %}
{{ parts.window(card, colors, face, face.height * (0.24 if face.is_tight else 0.36), "", "", "rl") }}
{% else %}
<art style="deck-scallop" name="ornament" of="scallop" color="{{ colors.main }}" fit="cover"/>
{% endif %}
{% endblock %}
{% block details %}{% endblock %}
{% block body %}
{% set has_tail = spare > 80 and not card.art %}
<column pad="m lead {{ 'title' if has_tail else 's' }}" grow="1">
  <layer pad="m lead {{ 'title' if has_tail else 's' }}">
    <column style="deck-bubble" stroke="{{ colors.rim }}"/>
  </layer>
  {% if has_tail %}
  <layer pad="0 lead 0 seal" valign="bottom"><art name="ornament" of="party" h="heading" align="right"/></layer>
  <layer style="deck-tail"><art name="ornament" of="tail" color="{{ colors.rim }}" w="thumb"/></layer>
  {% endif %}
  <column style="deck-body" pad="{{ 's' if face.is_tight else 'm l' }}">
    {% if not card.blocks %}
    <text style="deck-title" size="headline" lines="5" color="{{ colors.deep }}">{{ card.title }}</text>
    {% elif card.text | length > 240 or card.blocks[1:] %}
    {{ parts.prose(card.blocks, colors, is_narrow=face.is_tight) }}
    {% else %}
    {{ parts.prose(card.blocks, colors, "deck-brief" if card.title or card.text | length > 110 else "deck-say") }}
    {% endif %}
  </column>
</column>
{{ parts.stats(card, colors) }}{{ parts.facts(card, colors, face, not is_pictured) }}
{% endblock %}
