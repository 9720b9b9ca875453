{% extends "cards/pictured.xml" %}
{% set scene, usual, pattern, badge = "sunburst", "", "rays", "coin" %}
