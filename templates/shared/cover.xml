{% extends "shared/handout.xml" %}
{% import "shared/common.xml" as common %}
{% set title = event or "Welcome" %}
{% set dagger = false %}
{% set subtitle = date %}

{% component game_and_slot(slot) %}
<text font="display" size="headline" min="subhead" lines="1" align="center">{{ game.title }}</text>
{% if slot %}<text font="body-bold" size="title" min="lead" align="center">{{ slot }}</text>{% endif %}
{% endcomponent %}

{% component seat_head() %}
<head><th>In</th><th>Player</th><th>Character</th><th large="skip">In brief</th></head>
{% endcomponent %}

{% component tick() %}<ticks pad="0 xs"/>{% endcomponent %}

{% component before_you_start(cards) %}
<column style="section" pad="s 0">
  <h2>Before you start</h2>
  {% if cards %}
  {% call common.step(1) %}<b>Collect the cards</b> from the front desk: {{ cards }}.{% endcall %}
  {% endif %}
  {% call common.step(2 if cards else 1) %}
    <b>Give each player their sheet and name tent.</b> The summary and the handouts are yours.
  {% endcall %}
  {% call common.step(3 if cards else 2) %}
    <b>Tick off who came.</b> A latecomer takes a spare, or the character of someone absent.
  {% endcall %}
</column>
{% endcomponent %}

{% block body %}
<column style="panel cover-panel" {% if large_print %}pad="lead xxl"{% endif %}>
  <text style="table-sign" color="accent">{{ label }}</text>
  {{ game_and_slot(slot) }}
</column>
<row gap="l" valign="bottom" pad="s 0">
  <text style="strong" size="subhead" color="muted" w="fit">{{ game.gm_title }}</text>
  <text style="blank" font="body-bold" size="subhead" h="xxl">{{ gm }}</text>
</row>
<table widths="headline 9* 7* {{ '10*' if not large_print }}">
  {{ seat_head() }}
  {% for seat in seats %}
  <tr h="banner">
    {{ tick() }}
    {% if seat.is_spare %}
    <td color="muted">Spare:</td>
    {% else %}
    <td size="subhead" min="lead">{{ common.named(seat.player, seat.pronouns) }}</td>
    {% endif %}
    <td size="subhead" min="lead">{{ seat.character }}</td>
    <td large="skip">{{ seat.tagline }}</td>
  </tr>
  {% endfor %}
</table>
{{ before_you_start(decks | listed) }}
{{ common.notes() if seats | length < 8 and not large_print }}
{% endblock %}
