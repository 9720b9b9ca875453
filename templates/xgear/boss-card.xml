{# The players' card, or with an `answer`, the Referee's. #}
{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% set title = boss.name %}
{% set band = "accent" if answer else "ink" %}
{% set share = 0.45 if face.is_tight else 0.48 %}

{% block window %}
{{ window.scene("boss", boss_picture(boss.name, boss.art, boss.text), face) }}
{{ window.corner_stamp("Referee only") if answer }}
{% endblock %}

{% block body %}
{% if answer %}
<text style="card-prose" font="narrow">{{ boss.question }}</text>
<text style="card-title" min="small" lines="1" color="accent">{{ answer.name }}</text>
{% elif not face.is_tight %}
<text style="card-prose">{{ boss.text }}</text>
{% endif %}
{% endblock %}

{% block foot %}
<column style="choice" pad="xs s" gap="xs">
  {% if answer %}
  <text style="label solid" size="tiny" align="center">A hint, only if earned</text>
  <text style="card-prose">{{ answer.clue }}</text>
  {% else %}
  <text style="card-rules strong" color="accent" align="center">{{ boss.question }}</text>
  <grid cols="{{ 1 if face.is_tight else 2 }}" gap="xxs">
    {% for location in boss.locations %}
    <column pad="0 0 0 small">
      <layer valign="middle"><ticks cell="m" fill="paper"/></layer>
      <text style="card-rules solid" size="note">{{ location.name }}</text>
    </column>
    {% endfor %}
  </grid>
  {% endif %}
</column>
<text style="fine solid" align="center">
  {{ boss.locations | length }} locations: {{ boss_districts(boss.locations | length) | join(", ") }}
</text>
{% endblock %}
