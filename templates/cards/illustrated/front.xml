{% extends "cards/base.xml" %}
{% block head %}
{% set half = face.height / 2 %}
{% set room = [[face.height - 52 - card.lines * line, 56] | max, half] | min %}
{{ parts.window(card, colors, face, half if card.art else room, "vale", "", gives_way=room < half) }}
{{ parts.ribbon(card, colors) }}
{% endblock %}
