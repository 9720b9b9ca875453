{# The spots up to `turn` or, with `is_overleaf`, the rest and the strongboxes. #}
{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set finds, shape, spots = adventure.finds, adventure.shape, adventure.spots %}
{% set turn = {12: 7, 13: 8, 14: 9, 15: 8, 16: 9}[spots | length] %}
{% set chapter = "More spots" if is_overleaf else "The spots" %}
{% set subtitle = "Act out each find, then hand over its card. " ~ (
  "Describe the next stop, but never name it." if shape == "trail" else "Passers-by point the way to a card.") %}
{% set zoom = 1.2 if spots | length < 14 else 1.15 %}

{% component mark(icon) %}
<row gap="s" valign="middle">
  <art name="icon" of="{{ icon }}" w="subhead" color="accent" large="skip"/>
  <text style="prop-text">{{ caller() }}</text>
</row>
{% endcomponent %}

{% macro aloud(words) %}
{% if words %}{{ parts.read_aloud(words, "small") }}{% endif %}
{% endmacro %}

{% macro suspect_words(suspect) %}
{% set find = finds[suspect.name] %}
{% if shape == "gathering" %}
<b>{{ suspect.name }}:</b> {{ find.after }}
{% elif shape == "trial" %}
Bell {{ find.opens }}: <b>{{ suspect.name }}</b>
{% else %}
<b>{{ suspect.name }},</b> the {{ suspect.role }}.
{% for lead in finds.values() if lead.after == suspect.name %}Has word of a clue at spot {{ lead.spot }}.{% endfor %}
{% endif %}
{% endmacro %}

{% macro cards_at(spot, size) %}
{% if spot.clue %}
<row gap="s" valign="middle">
  {{ parts.picture("clue", spot.clue.art, size) if size }}
  <text style="prop-text">
    Clue{{ ", until bell " ~ finds[spot.clue.name].closes if shape == "race" and spot.number > 1 }}:
    <b>{{ spot.clue.name }}.</b> {{ spot.finder or "The crime was done here, in the small hours." }}
  </text>
</row>
{% endif %}
{% if spot.suspects[2:] %}
<text style="label" color="accent">
  {{ "Who talks when shown what" if shape == "gathering" else "Who is called, and when" }}
</text>
<grid cols="{{ 2 if shape == 'trial' and not large_print else 1 }}" gap="xxs">
  {% for suspect in spot.suspects %}<text style="prop-text">{{ suspect_words(suspect) }}</text>{% endfor %}
</grid>
{% else %}
{% for suspect in spot.suspects %}
<row gap="s" valign="middle">
  {{ sleuth.head(suspect.portrait, size) if size }}
  <text style="prop-text">{{ suspect_words(suspect) }}</text>
</row>
{% endfor %}
{% endif %}
{% endmacro %}

{% macro shop_words() %}
{% set shop = adventure.vendor %}
{{ shop.keeper or "A trader" }} {{ "minds" if shop.name == spots[1].name else "has a stall here," }}
<b>{{ shop.name.rstrip(".") }}:</b> hand over its page.
Coming only to shop takes no bell and no event; coins may be pooled.
{% endmacro %}

{% macro notes_on(spot) %}
{% if spot.riddle %}
{% call mark("key") %}Strongbox: <b>riddle at spot {{ spot.number }}.</b>{% endcall %}
{% endif %}
{% if spot.leads_to %}
{% set next = spots[spot.leads_to - 1] %}
<text style="prop-text">
  <b color="accent">On to {{ next.number }}:</b> <i>“{{ next.text or "Its name begins " ~ next.name[:6] ~ "…" }}”</i>
</text>
{% elif shape == "trail" and spot.clue %}
<text style="prop-text"><b color="accent">The trail ends.</b> It is time to name the culprit.</text>
{% endif %}
{% if spot.number == spots | length %}
<row gap="s" valign="middle">
  <art name="icon" of="skull" w="headline" color="accent" large="skip"/>
  <text style="prop-text">
    <b color="accent">The finale is here,</b> with {{ adventure.boss.name }}.
    {{ "Until the accusation, callers are shown out." if shape != "trial" }}
  </text>
</row>
{% elif spot.passer_by %}
<text style="prop-text">{{ spot.passer_by }}</text>
{% endif %}
{% endmacro %}

{# The scene of the crime, or the lair. #}
{% macro site(spot) %}
{% set boss = adventure.boss %}
<row style="{{ 'spot-line' if spot.number > 1 }}" gap="xxl" grow="{{ 0 if large_print else 1 }}" keep="whole">
  <column style="vista" w="1*">
    <layer>
      {% if spot.number == 1 %}
      <art name="vista" of="{{ spot.name }}|{{ adventure.district }}|{{ adventure.mystery.title }}" style="backdrop"/>
      {% else %}
      <art name="lair" of="{{ spot.name }}|{{ boss_picture(boss.name, boss.art, boss.text) }}" style="backdrop"/>
      {% endif %}
    </layer>
  </column>
  <column gap="s" w="1*" valign="middle">
    {{ parts.numbered(spot.number, spot.name) }}
    {{ aloud(spot.text) }}
    {{ cards_at(spot, "found-picture" if spot.suspects else "clue-picture") }}
    {{ notes_on(spot) }}
  </column>
</row>
{% endmacro %}

{# A shop that has its line to itself has its note beside it. #}
{% macro line_of(some, is_ruled=true) %}
<row style="{{ 'spot-line' if is_ruled }}" gap="xxl" grow="{{ 0 if large_print else 1 }}" keep="whole">
  {% set has_panel = some | length == 1 and not large_print %}
  {% for spot in some %}
  <row gap="m" w="1*">
    <column style="landmark" w="{{ '6*' if shape != 'trail' else '5*' }}">
      <layer><art name="view" of="{{ spot.name }}|{{ spot.art }}|{{ spot.number }}" style="backdrop"/></layer>
    </column>
    <column style="spot-words" w="9*" valign="{{ 'middle' if has_panel else 'top' }}">
      {{ parts.numbered(spot.number, spot.name) }}
      {{ aloud(spot.text) }}
      {# A trail's directions leave no room for pictures of the cards. #}
      {{ cards_at(spot, "found-picture" if shape != "trail") }}
      {% if spot.vendor and not has_panel %}<text style="prop-text">{{ shop_words() }}</text>{% endif %}
      {{ notes_on(spot) }}
    </column>
  </row>
  {% endfor %}
  {% if has_panel %}
  <row gap="m" w="1*" valign="middle" fill="tint" pad="s m">
    <art name="spot" of="coin-purse" style="culprit-face"/>
    <text style="small"><b color="accent">The shop at spot {{ some[0].number }}.</b> {{ shop_words() }}</text>
  </row>
  {% endif %}
</row>
{% endmacro %}

{% block body %}
{% set across = 1 if large_print else 2 %}
{% if not is_overleaf %}
{{ site(spots[0]) }}
{{ line_of([spots[1]]) if turn is even }}
{% for some in spots[2 if turn is even else 1:turn] | batch(across) %}{{ line_of(some) }}{% endfor %}
{% else %}
{% for some in spots[turn:-1] | batch(across) %}{{ line_of(some, not loop.first) }}{% endfor %}
{{ site(spots[-1]) }}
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
