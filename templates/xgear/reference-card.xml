{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% import "xgear/topics.xml" as topics %}
{% set title = topics.titles[topic] %}
{% set band = "ink" %}
{% set share = 0.2 if face.is_tight else 0.33 %}
{% set summaries = {
  "test": "Say how, then roll your number", "aspects": "Each has a twist of its own",
  "dark": "Any test, until you miss", "improvise": "No gear? Misses hurt more",
  "wear": "A natural " ~ rules.wear_on ~ " wears gear down", "points": "Slots, HP, Pips or Make-Rolls",
  "healing": "Leave it to those with Good gear", "cards": "Pick a box, and roll all of it",
  "coins": rules.level_cost ~ " sp buys a level",
} %}
{% block window %}{{ window.in_street(topics.spots[topic]) }}{% endblock %}
{% block band %}
{{ super() }}
{% if not face.is_tight %}<text style="card-strip" pad="xs body" bleed="rl">{{ summaries[topic] }}</text>{% endif %}
{% endblock %}
{% block body %}{{ topics.body(topic, "card-rules") }}{% endblock %}
{% block foot %}{{ common.dagger_note() if topic in ("test", "wear", "healing", "coins") }}{% endblock %}
