{# The players' card, or with an `answer`, the Referee's. #}
{% extends "xgear/card.xml" %}
{% import "xgear/card-parts.xml" as window %}
{% set title = boss.name %}
{% set band = "accent" if answer else "ink" %}
{% set picture = boss_picture(boss.name, boss.art, boss.text) %}
{% set share = 0.4 if face.is_tight else 0.48 %}

{% block heading %}{{ window.heading(title, band) }}{% endblock %}
{% block band %}{% endblock %}

{% block window %}
{% if answer and not is_file(picture) %}
{# The picture is never cropped, since its ring may lie anywhere. #}
<layer><column fill="lair" bleed="rl" grow="1"/></layer>
<layer><art name="weak-spot" of="{{ picture }}|{{ answer.name }}" style="stretch"/></layer>
{% else %}
{{ window.scene("boss", picture, face, "under-title") }}
{% endif %}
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
<column style="choice" pad="s" gap="xs">
  {% if answer %}
  <text style="label solid" size="tiny" align="center">A hint, only if earned</text>
  <text style="card-prose">{{ answer.clue }}</text>
  {% else %}
  <text style="card-rules strong" color="accent" align="center">{{ boss.question }}</text>
  <grid cols="{{ 1 if face.is_tight else 2 if boss.locations | length == 4 else 3 }}" gap="xxs">
    {% for location in boss.locations %}
    <column pad="0 0 0 note" valign="middle">
      <layer valign="middle"><ticks cell="m" fill="paper"/></layer>
      <text style="card-rules solid" size="{{ 'note' if boss.locations | length == 4 else 'tiny' }}">
        {{ location.name }}
      </text>
    </column>
    {% endfor %}
  </grid>
  {% endif %}
</column>
<text style="fine solid" align="center">
  {% set haunts = boss_districts(boss.locations | length) %}
  {% if answer %}<b color="accent">REFEREE ONLY</b>{% elif haunts %}Found in {{ haunts | listed }}{% endif %}
</text>
{% endblock %}
