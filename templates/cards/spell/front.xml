{% extends "cards/pictured.xml" %}
{% set scene, usual, pattern, badge = "night", "wand", "constellations", "seal" %}
