{% extends "cards/base.xml" %}
{% block frame %}
<column pad="l" grow="1">
  <column style="deck-frame" stroke="{{ colors.main }}">
    <column stroke="{{ colors.pale }}" radius="s" grow="1"/>
  </column>
</column>
{% endblock %}
{% block continued %}<text style="deck-continued" color="{{ colors.deep }}">{{ card.title }}</text>{% endblock %}
{% block head %}
{% set flourish %}<art style="deck-flourish" name="ornament" of="flourish" color="{{ colors.main }}"/>{% endset %}
{% if card.is_bare and not (card.art or card.cost or card.emblem) %}
<column style="deck-sign">
  {{ flourish }}
  <text style="deck-title" size="headline" lines="5" color="{{ colors.deep }}">{{ card.title }}</text>
  {% if card.type %}<text style="deck-type" size="lead">{{ card.type }}</text>{% endif %}
  {{ flourish }}
</column>
{% else %}
<row style="deck-head">
  {{ parts.small_emblem(card, colors.deep) }}
  <column>{{ parts.names(card, colors.deep) }}</column>
  {{ parts.cost(card.cost, colors, "coin") }}
</row>
{{ flourish }}
{% if card.art %}
<column pad="{{ face.height * 0.4 }} 0 0">
  <layer pad="s xl xs"><image src="{{ card.art }}" fit="cover" grow="1" radius="s"/></layer>
</column>
{% endif %}
{% if brief %}<space grow="1"/>{% endif %}
{% endif %}
{% endblock %}
{% block details %}
{{ parts.stats(card, colors) }}
{% if card.facts or card.tags %}<column pad="xs xl 0">{{ parts.facts(card, colors, spare < 0) }}</column>{% endif %}
{% endblock %}
{% block filler %}
{% if spare > 7 and not (brief or card.is_bare or card.art or card.emblem) %}
{{ parts.emblem(card, colors.pale, "star", "xl") }}
{% elif not card.is_bare %}
<space grow="1"/>
{% endif %}
{% endblock %}
