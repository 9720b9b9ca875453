{% extends "shared/handout.xml" %}
{% set title = event or "Welcome" %}
{% set dagger = false %}
{% set subtitle = date %}
{% block body %}
<column style="panel" pad="{{ '12 20' if large_print else '30 20' }}" gap="4">
  <text font="display" size="92" min="20" lines="1" leading="1.05" align="center" color="accent">{{ label }}</text>
  {% once %}
  <text font="display" size="28" min="14" lines="1" align="center">{{ game.title }}</text>
  {% if slot %}<text font="body-bold" size="20" min="12" align="center">{{ slot }}</text>{% endif %}
  {% endonce %}
</column>
<row gap="8" valign="bottom" pad="4 0">
  <text style="strong" size="14" color="muted" w="fit">{{ game.gm_title }}</text>
  <text style="blank" font="body-bold" size="14" h="20">{{ gm }}</text>
</row>
<table widths="22 9* 7* {{ '10*' if not large_print }}">
  {% once %}<head><th>In</th><th>Player</th><th>Character</th><th large="skip">In brief</th></head>{% endonce %}
  {% for player, pronouns, character, tagline, spare in seats %}
  <tr h="32">
    {% once %}<ticks pad="0 2"/>{% endonce %}
    {% if spare %}
    {% once %}<td size="10" color="muted">Spare:</td>{% endonce %}
    {% else %}
    <td size="13" min="11"><b>{{ player }}</b>{% if pronouns %} ({{ pronouns }}){% endif %}</td>
    {% endif %}
    <td size="13" min="11">{{ character }}</td>
    <td size="10" large="skip">{{ tagline }}</td>
  </tr>
  {% endfor %}
</table>
{% set cards = decks | listed %}
{% once %}
<column gap="4" pad="4 0" keep="whole">
  <h2>Before you start</h2>
  {% if cards %}{% call common.step(1) %}<b>Collect the cards</b> from the front desk: {{ cards }}.{% endcall %}{% endif %}
  {% call common.step(2 if cards else 1) %}<b>Give each player their sheet and name tent.</b> The summary and the handouts are yours.{% endcall %}
  {% call common.step(3 if cards else 2) %}<b>Tick off who came.</b> A latecomer takes a spare, or the character of someone absent.{% endcall %}
</column>
{% endonce %}
{% if seats | length < 8 and not large_print %}
{% once %}<h2>Notes</h2>{% endonce %}
<lines grow="1" cell="22"/>
{% endif %}
{% endblock %}
