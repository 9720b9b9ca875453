{% extends "shared/handout.xml" %}
{% set title = "What changed" %}
{% set subtitle = [event, date] | select | join(" · ") %}
{% block body %}
<text style="lead">Put the pages that follow into their tables’ packets. The front desk needs <b>seating.pdf</b> anew.</text>
{{ common.listing(["Table", "What to do"], changes, "* 2*", 11) }}
{% endblock %}
