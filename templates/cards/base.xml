{# What every style shares. `window` is the height of a card's picture: the same through the deck, but less on a card
   of far more words than usual, and 0 if there is no room. `spare` is about the height that words alone leave. #}
{% import "cards/parts.xml" as parts %}
{% set line = 11.4 / ([face.width / 180, 1] | min) ** 0.6 * (1.15 if face.is_tight else 1) %}
{% set below_title = face.height - 52 %}
{% set tallest = [face.height / 2, face.height * 0.66 - usual_lines * line * 0.8] | max %}
{% set usual_window = [below_title - usual_lines * line, tallest, face.width * 0.95] | min %}
{% set is_pictured = usual_window >= face.height * 0.27 %}
{% set own_window = [below_title - card.lines * line, usual_window] | min %}
{% set is_wordy = own_window < usual_window %}
{% set picture_window = [usual_window, face.height * 0.36] | max %}
{% set window = picture_window if card.art else own_window if is_pictured and own_window >= 44 else 0 %}
{% set own_lines = card.lines if is_pictured else card.run_on_lines %}
{% set spare = below_title - own_lines * line + (12 if face.is_tight else -12) %}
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
  {{ parts.facts(card, colors, face, not is_pictured, window and not card.blocks) }}
  {% endblock %}
  {% block body %}
  {% if card.blocks %}
  <column style="deck-body" valign="middle" grow="{{ 1 if is_pictured and window else 0 }}">
    {{ parts.prose(card.blocks, colors, "deck-text deck-brief" if brief and is_pictured else "deck-text",
                   face.is_tight) }}
  </column>
  {% elif window and not (card.facts or card.tags or card.footer) %}
  <column grow="1" valign="middle">{{ parts.flourish(colors.rim) }}</column>
  {% endif %}
  {% endblock %}
  {% block filler %}<space grow="0.01"/>{% endblock %}
  {% if card.footer %}<text style="deck-flavour" color="{{ colors.deep }}">{{ card.footer }}</text>{% endif %}
  <footer style="deck-foot">
    {% if card.number %}<text style="deck-number">{{ card.number }}</text>{% else %}<space h="xs"/>{% endif %}
  </footer>
</page>
