{% extends "rwby/card.xml" %}
{% import "rwby/topics.xml" as topics %}
{% set tight_share = 0.3 %}
{% set title = topics.titles[topic] %}
{% set note = "† Our house rule." if topic in ("checks", "turn", "defence") else "" %}

{% block window %}<layer><art name="spot" of="{{ topic }}" fit="cover" grow="1"/></layer>{% endblock %}

{% block body %}
<column grow="1" valign="middle" gap="xs">
  {{ topics.body(topic, "card-text tight" if topic in topics.long or face.is_tight else "small") }}
</column>
{% endblock %}

{% block strip %}{{ super() if not face.is_tight }}{% endblock %}
{% block numbers %}
{% for value, name in topics.figures[topic] %}{{ parts.figure(value, name) }}{% endfor %}
{% endblock %}
