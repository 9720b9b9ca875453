{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set subtitle = "The spots. Read out the italics, and hand over the cards named in bold." %}
{% set zoom = 1.2 %}
{% set finds, shape = adventure.finds, adventure.shape %}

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

{% component entry(spot) %}
<column gap="xs" keep="whole">
  <row style="ledger" line="thin" gap="m" valign="middle" pad="0 0 xs">
    <text style="badge" w="title" h="xl" size="small">{{ spot.number }}</text>
    <h2 color="ink" size="subhead" lines="1">{{ spot.name }}</h2>
  </row>
  {% if spot.text %}<text style="small"><i>{{ spot.text }}</i></text>{% endif %}
  {{ caller() }}
</column>
{% endcomponent %}

{% block body %}
<text style="small">
  <b>A strongbox†</b> opens to the answer to its riddle card, or else to a Luck test. The hint is free after a wrong
  guess. Whoever has a clue gives it up for a little play-acting, with no roll.
</text>
<flow gap="l">
  {% for spot in adventure.spots %}
  {% call entry(spot) %}
    {% if loop.first %}<text style="small">The scene of the crime, which was done in the small hours.</text>{% endif %}
    {% if spot.vendor %}
    <text style="small">The shop: <b>{{ adventure.vendor.name }}.</b> Hand over its page.</text>
    {% endif %}
    {% if spot.clue %}
    <row gap="s" valign="middle">
      {{ parts.picture("item", spot.clue.art, "case-picture") }}
      <text style="small">
        Clue{{ ", until bell " ~ finds[spot.clue.name].closes if shape == "race" and not loop.first }}:
        <b>{{ spot.clue.name }}.</b> {{ spot.finder }}
      </text>
    </row>
    {% endif %}
    {% for suspect in spot.suspects %}
    <row gap="s" valign="middle">
      {{ sleuth.head(suspect.portrait) if shape in ("inquiry", "race") }}
      <text style="small">{{ suspect_words(suspect) }}</text>
    </row>
    {% endfor %}
    {% if spot.riddle %}
    <text style="small" stroke="line" line="thin" edges="t" pad="xs 0 0">
      A strongbox: <b>the riddle at spot {{ spot.number }}.</b> Answer: {{ spot.riddle.answer }}.
      {{ "Hint: " ~ spot.riddle.hint if spot.riddle.hint }}
      {{ "By Luck: " ~ spot.riddle.luck if spot.riddle.luck }}
      Inside: {{ adventure.pay.strongbox }} sp and {{ parts.item_line(spot.loot) }}
    </text>
    {% endif %}
    {% if spot.leads_to %}
    {% set next = adventure.spots[spot.leads_to - 1] %}
    <text style="small">
      <span color="accent"><b>The trail goes on to spot {{ next.number }}.</b></span> Say only:
      <i>“{{ next.text or "Its name begins " ~ next.name[:6] ~ "…" }}”</i>
    </text>
    {% elif shape == "trail" and spot.clue %}
    <text style="small" color="accent"><b>The trail ends.</b> It is time to name the culprit.</text>
    {% endif %}
    {% if loop.last %}
    <text style="small">The finale is here{{ "; until then, nothing is" if shape != "trial" }}.</text>
    {% elif not (spot.vendor or spot.clue or spot.suspects) %}
    <text style="small">
      No card. A passer-by names {{ "the next stop" if shape == "trail" else "a spot with one" }}.
    </text>
    {% endif %}
  {% endcall %}
  {% endfor %}
</flow>
{% endblock %}
