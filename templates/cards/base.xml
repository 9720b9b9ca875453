{# What every style shares. `spare` is about how many lines the card's words leave empty. #}
{% import "cards/parts.xml" as parts %}
{% set spare = (face.height - 62) / 12.5 * (face.width / 180) ** 0.3 - card.lines * (1.15 if face.is_tight else 1) %}
<page style="deck-page">
  <layer>
    {% block frame %}<space grow="1"/><space style="deck-edge" fill="{{ colors.main }}"/>{% endblock %}
  </layer>
  <continued>
    {% block continued %}
    <text style="deck-continued" fill="{{ colors.main }}" color="{{ colors.on }}" bleed="trl">
      {{ card.title }}
    </text>
    {% endblock %}
  </continued>
  {% block head %}{% endblock %}
  {% block details %}
  {{ parts.stats(card, colors) }}
  {{ parts.facts(card, colors, spare < -2 or face.is_tight) }}
  {% endblock %}
  {% block body %}
  {% if card.blocks %}
  <column style="deck-body">
    {{ parts.prose(card.blocks, colors, "deck-text deck-brief" if brief and spare > 9 else "deck-text") }}
  </column>
  {% endif %}
  {% endblock %}
  {% block filler %}{% endblock %}
  {% if card.footer %}<text style="deck-flavour" color="{{ colors.deep }}">{{ card.footer }}</text>{% endif %}
  <footer style="deck-foot">
    {% if card.number %}<text style="deck-number">{{ card.number }}</text>{% else %}<space h="xs"/>{% endif %}
  </footer>
</page>
