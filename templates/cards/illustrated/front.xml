{% extends "cards/base.xml" %}
{% block head %}
{# Half the card, or more in a deck of few words. #}
{% set height = [face.height / 2, below_title - (usual_lines + 1) * line] | max %}
{% set room = [[below_title - card.lines * line, 56] | max, height] | min %}
{% set kept = [room, face.height / 2] | max %}
{{ parts.window(card, colors, face, kept if card.art else room, "vale", "", gives_way=room < height) }}
{{ parts.ribbon(card, colors) }}
{% endblock %}
