{% extends "cards/base.xml" %}
{% block head %}
{{ parts.banner(card, colors, face, "claws", "shield", window) }}
<space style="deck-stripe" fill="{{ colors.dark }}"/>
{{ parts.window(card, colors, face, window - 14, "wilds", "", "rl", is_wordy) if window }}
{% endblock %}
{% block filler %}
{{ parts.tailpiece(card, colors, "wilds", "lurker") if spare >= 44 and not window else super() }}
{% endblock %}
