{% extends "xgear/adventure-page.xml" %}
{% set reader = "players" %}
{% set subtitle = "The players’ map of " ~ adventure.district ~ ". " ~ adventure.mystery.question %}
{% set is_at_home = adventure.shape in ("inquiry", "race") %}

{% block body %}
<text style="prop-text" font="narrow-italic">{{ adventure.mystery.hook }}</text>
<art name="map" of="{{ map_of(seed, adventure.district, adventure.spots, names=not large_print) }}" color="accent"/>
<grid cols="2" gap="xxs" large="only" keep="whole">
  {% for spot in adventure.spots %}
  <text style="rules"><b>{{ spot.number }}</b> {{ spot.name }}</text>
  {% endfor %}
</grid>
<row gap="m" valign="middle" keep="whole">
  <text style="strong" size="small">
    A spot takes a bell.† Danger rises after bell {{ adventure.clock.beats | last }}. After the last comes
    {{ adventure.mystery.deadline }}.
  </text>
  <ticks style="case-bells" count="{{ adventure.clock.bells }}" field="Bells"/>
</row>
<text style="prop-text">
  {{ sleuth.shape_rules(adventure) }} <b>To solve it,</b> learn what the culprit was able to do, how they look, and the
  hour of the crime, when they had no alibi. Only one suspect fits all three. What a suspect “tells you” is true, but
  one of them, guilty or not, lies about the evening before.
</text>
<grid cols="{{ 2 if large_print else 3 }}" gap="s">
  {% for suspect in adventure.whodunit.suspects %}
  <row gap="s" valign="middle" keep="whole">
    {{ sleuth.head(suspect.portrait) }}
    <text style="prop-text" size="note">
      <b>{{ suspect.name }},</b> {{ suspect.role }}
      {{- ", spot " ~ adventure.finds[suspect.name].spot if is_at_home }}.
      <span color="muted">{{ sleuth.looks_of(suspect) }}</span>
    </text>
  </row>
  {% endfor %}
</grid>
{% endblock %}
