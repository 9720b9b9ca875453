{# A picture, a ribbon and words; or in a deck of long texts, a banner, words, and a picture in the room left.
   A style sets its `scene`, the `usual` emblem, and its banner's `pattern` and `badge`. #}
{% extends "cards/base.xml" %}
{% block head %}
{% if is_pictured and window %}
{{ parts.window(card, colors, face, window, scene, usual, gives_way=is_wordy) }}
{{ parts.ribbon(card, colors) }}
{% else %}
{{ parts.banner(card, colors, face, pattern, badge, window) }}
{{ parts.window(card, colors, face, window, scene, usual, "rl") if window }}
{% endif %}
{% endblock %}
{% block filler %}
{{ parts.tailpiece(card, colors, scene, usual) if spare >= 44 and not window else super() }}
{% endblock %}
