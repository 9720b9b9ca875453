{# The spots up to `turn` or, with `is_overleaf`, the rest and the strongboxes. #}
{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set finds, shape, spots = adventure.finds, adventure.shape, adventure.spots %}
{% set turn = 7 if spots | length < 14 else 9 %}
{% set chapter = "More spots" if is_overleaf else "The spots" %}
{% set subtitle = "Hand over the cards named in bold. Whoever has a clue gives it up for a little play-acting." %}
{% set zoom = 1.15 %}

{% macro suspect_words(suspect) %}
{% set find = finds[suspect.name] %}
{% if shape == "gathering" %}
<b>{{ suspect.name }}</b> talks when shown “{{ find.after }}”.
{% elif shape == "trial" %}
Bell {{ find.opens }}: <b>{{ suspect.name }}</b> is called.
{% else %}
Suspect: <b>{{ suspect.name }}.</b>
{% for lead in finds.values() if lead.after == suspect.name %}
Has heard that something from the scene is at spot {{ lead.spot }}.
{% endfor %}
{% endif %}
{% endmacro %}

{% macro cards_at(spot) %}
{% if spot.clue %}
<row gap="s" valign="middle">
  {{ parts.picture("item", spot.clue.art, "case-picture" if spot.number == 1 else "found-picture") }}
  <text style="prop-text">
    Clue{{ ", until bell " ~ finds[spot.clue.name].closes if shape == "race" and spot.number > 1 }}:
    <b>{{ spot.clue.name }}.</b> {{ spot.finder }}
  </text>
</row>
{% endif %}
{% for suspect in spot.suspects %}
<row gap="s" valign="middle">
  {{ sleuth.head(suspect.portrait, "found-picture") if spot.suspects | length < 3 }}
  <text style="prop-text">{{ suspect_words(suspect) }}</text>
</row>
{% endfor %}
{% endmacro %}

{% macro notes_on(spot) %}
{% if spot.vendor %}
<text style="prop-text">
  The shop: hand over the page for <b>{{ adventure.vendor.name.rstrip(".") }}.</b>
  Coming only to shop takes no bell and no event; coins may be pooled.
</text>
{% endif %}
{% if spot.riddle %}<text style="prop-text">A strongbox: <b>the riddle at spot {{ spot.number }}.</b></text>{% endif %}
{% if spot.leads_to %}
{% set next = spots[spot.leads_to - 1] %}
<text style="prop-text">
  <b color="accent">On to spot {{ next.number }}.</b> A bystander says only:
  <i>“{{ next.text or "Its name begins " ~ next.name[:6] ~ "…" }}”</i>
</text>
{% elif shape == "trail" and spot.clue %}
<text style="prop-text"><b color="accent">The trail ends.</b> It is time to name the culprit.</text>
{% endif %}
{% if spot.number == spots | length %}
<text style="prop-text">
  <b color="accent">The finale is here,</b> with {{ adventure.boss.name }}.
  {{ "Until the accusation, nothing is." if shape != "trial" }}
</text>
{% elif not (spot.vendor or spot.clue or spot.suspects) %}
<text style="prop-text">
  No card. A passer-by names {{ "the next stop" if shape == "trail" else "a spot with one" }}.
</text>
{% endif %}
{% endmacro %}

{# A spot that has its line to itself gets a wider view. #}
{% macro line_of(some, is_ruled=true) %}
{% set is_alone = some | length == 1 %}
<row style="{{ 'spot-line' if is_ruled }}" gap="l" grow="{{ 0 if large_print else 3 if is_alone else 1 }}" keep="whole">
  {% for spot in some %}
  {% set of = spot.art ~ "|" ~ spot.name %}
  {% if is_alone %}
  <column style="vista" w="{{ '2*' if spot.suspects[2:] else '3*' }}">
    <layer><art name="vista" of="{{ of }}" style="backdrop"/></layer>
  </column>
  {% else %}
  <column style="landmark"><art name="landmark" of="{{ of }}"/></column>
  {% endif %}
  <column style="spot-words" w="2*" valign="{{ 'middle' if is_alone else 'top' }}">
    {{ parts.numbered(spot.number, spot.name) }}
    {{ parts.read_aloud(spot.text, "small") if spot.text }}
    {% if spot.number == 1 %}
    <text style="prop-text">The scene of the crime, which was done in the small hours.</text>
    {% endif %}
    {{ cards_at(spot) }}
    {{ notes_on(spot) }}
  </column>
  {% endfor %}
</row>
{% endmacro %}

{% block body %}
{% set across = 1 if large_print else 2 %}
{% if not is_overleaf %}
{{ line_of(spots[:1], false) }}
{% for some in spots[1:turn] | batch(across) %}{{ line_of(some) }}{% endfor %}
{% else %}
{# The finale has its line to itself, and so may the first. A trail's directions leave no room for both. #}
{% set alone = 1 if spots[turn:] | length is even and shape != "trail" else 0 %}
{{ line_of([spots[turn]], false) if alone }}
{% for some in spots[turn + alone:] | batch(across) %}{{ line_of(some, alone or not loop.first) }}{% endfor %}
<column gap="m">
  {{ parts.bar("The strongboxes†", "Each opens to its riddle, or a Luck test. The hint is free after a wrong guess") }}
  <grid cols="{{ 1 if large_print else 3 }}" gap="xl">
    {% for spot in spots if spot.riddle %}
    <column gap="xs" keep="whole">
      {{ parts.numbered(spot.number, spot.riddle.answer) }}
      {% if spot.riddle.hint %}<text style="prop-text"><b>Hint.</b> {{ spot.riddle.hint }}</text>{% endif %}
      {% if spot.riddle.luck %}<text style="prop-text"><b>By Luck.</b> {{ spot.riddle.luck }}</text>{% endif %}
      <space grow="1"/>
      <row gap="s" valign="middle" fill="tint" pad="s">
        {{ parts.item_art(gear_row(spot.loot), "case-picture") }}
        <text style="prop-text" size="note">
          {{ adventure.pay.strongbox }} sp and {{ parts.item_line(spot.loot) }}
        </text>
      </row>
    </column>
    {% endfor %}
  </grid>
</column>
{% endif %}
{% endblock %}
