{% extends "cards/base.xml" %}
{% macro wreath(height, gives_way=false) %}
<column {{ parts.room(height, gives_way) }}>
  {{ parts.emblem(card, colors, "wreath", "", height * (0.75 if gives_way else 1), "0 xxl") }}
</column>
{% endmacro %}
{% block frame %}
<column pad="l" grow="1">
  <column style="deck-frame" stroke="{{ colors.rim }}">
    <column stroke="{{ colors.pale }}" radius="s" grow="1"/>
  </column>
</column>
{% endblock %}
{% block continued %}<text style="deck-continued" color="{{ colors.deep }}">{{ card.title }}</text>{% endblock %}
{% block head %}
{% set flourish = parts.flourish(colors.rim) %}
{% if card.is_bare and not (card.art or card.cost or card.emblem) %}
<column style="deck-sign">
  {{ wreath(face.height * 0.4) if (card.drawing or card.initial) and card.title | length < 40 else flourish }}
  <text style="deck-title" size="headline" lines="5" color="{{ colors.deep }}">{{ card.title }}</text>
  {% if card.type %}<text style="deck-type" size="lead">{{ card.type }}</text>{% endif %}
  {{ flourish }}
</column>
{% else %}
{% call parts.head(card, colors, face, "coin", "none") %}
  {{ parts.small_emblem(card, colors.deep) if card.art or window < 84 }}
  <column>{{ parts.names(card, colors.deep) }}</column>
{% endcall %}
{{ flourish if not face.is_tight }}
{% if card.art %}
<column pad="{{ face.height * (0.28 if face.is_tight else 0.4) }} 0 0">
  <layer pad="s xl xs"><image src="{{ card.art }}" fit="cover" grow="1" radius="s"/></layer>
</column>
{% elif window >= 84 %}
<space h="s"/>{{ wreath(window - 38, is_wordy) }}
{% endif %}
{% endif %}
{% endblock %}
{% block body %}{{ super() if card.blocks }}{% endblock %}
{% block details %}
{{ parts.stats(card, colors) }}
{% if card.facts or card.tags %}
<column pad="xs xl 0">{{ parts.facts(card, colors, face, not is_pictured) }}</column>
{% endif %}
{% endblock %}
