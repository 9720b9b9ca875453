{# A mini card leaves the two lists to its back. #}
{% extends "kobie/card.xml" %}
{% import "kobie/card-parts.xml" as boxes %}
{% set view = sheet(c) %}
{% set title, color, share = view.name, "plum", 0.5 if face.is_tight else 0.455 %}

{% block window %}<layer>{{ common.likeness(view.picture, view.portrait, "outing", "window") }}</layer>{% endblock %}

{% block body %}
<text style="card-text" font="narrow-italic" align="center">
  Was once {{ view.background | a }}{{ " · House rules" if broken }}
</text>
{{ boxes.skill_lists(view.skill_pairs) if not face.is_tight }}
{% endblock %}

{% block foot %}
<column gap="xs">
  {{ boxes.extreme("Champion of", view.champion, "good", "crown", "sun", face.is_tight) }}
  {{ boxes.extreme("Failure of", view.failure, "bad", "puddle", "bad", face.is_tight) }}
</column>
{% endblock %}
