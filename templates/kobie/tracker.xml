{% extends "shared/handout.xml" %}
{% set title = "Who’s who" %}
{% set subtitle = "Try to make each Failure come up once." %}
{% block body %}
{% for seat in seated(seats) %}
{% set view = seat.sheet %}
<row style="outline" gap="l" valign="middle" pad="m l">
  {{ common.likeness(view.picture, view.portrait, w="seal") }}
  <column w="2*">
    <h2 size="title" lines="1">{{ view.name }}</h2>
    <text style="small">Was once {{ view.background | a }}</text>
    {{ common.write_in("Player", seat.player) }}
  </column>
  <column w="4*" gap="xs">
    <text size="lead"><span color="good">Champion of</span> <b>{{ view.champion }}</b></text>
    <text style="small"><b>Skilled:</b> {{ view.skilled | join(", ") }}</text>
    <text size="lead"><span color="bad">Failure of</span> <b>{{ view.failure }}</b></text>
    <text style="small"><b>Unskilled:</b> {{ view.unskilled | join(", ") }}</text>
  </column>
</row>
{% endfor %}
{{ common.notes("Moments worth retelling") }}
{% endblock %}
