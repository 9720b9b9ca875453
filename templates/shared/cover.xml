{# The first page of a table's packet. #}
{% import "shared/common.xml" as common %}
{% import "shared/covers.xml" as covers %}
{% import "shared/convention-parts.xml" as convention %}
{% import "shared/seating-parts.xml" as seating %}
{% import game.key ~ "/cover-parts.xml" as own %}
{% set about = {"label": label, "room": room, "slot": slot, "event": event, "date": date} %}
{% set width, height = (220, 286) if seats | length > 6 else (256, 333) %}

{% component before_you_start(has_story) %}
<row style="panel" gap="xl">
  {% call common.step(1, "rules") %}
    <b>Collect</b> this table’s sign and card pages, and the shared {{ game.title }} set, from the front desk.
  {% endcall %}
  {% call common.step(2, "rules") %}
    <b>Hand out</b> sheets and tents. {{ "“Start here” tells you how to run the story." if has_story }}
  {% endcall %}
  {% call common.step(3, "rules") %}
    <b>Tick off who came.</b> A latecomer takes a spare, or the character of someone absent.
  {% endcall %}
</row>
{% endcomponent %}

<page gap="l">
  <continued><text style="label">{{ label }}, continued</text></continued>
  {% block body %}
  {% if story %}<h1 large="only">{{ game.title }}</h1>{% endif %}
  {% call convention.placard(about, story or played, width, height, game.gm_title, gm) %}
  {{ covers.picture("rules", seed, width, height) }}
  {% endcall %}
  <table widths="headline {{ 'spot' if not large_print }} 9* 11*">
    <head><th>In</th><th large="skip"></th><th>Player</th><th>Character</th></head>
    {% for seat in seats %}
    <tr pad="xxs 0">
      {{ convention.tick() }}
      <column large="skip" pad="0 xs">{{ own.likeness(seat.c) }}</column>
      {% if seat.is_spare %}
      <td color="muted">Spare:</td>
      {% else %}
      <td size="heading" min="lead">{{ common.named(seat.player, seat.pronouns) }}</td>
      {% endif %}
      <column valign="middle" pad="0 s">
        <text font="display" size="subhead" min="lead" color="{{ seating.color_of(game.key) }}">
          {{ seat.c.name }}
        </text>
        <text style="small" large="skip">{{ seat.tagline }}</text>
      </column>
    </tr>
    {% endfor %}
  </table>
  {{ before_you_start(story != "") }}
  {% endblock %}
  {{ common.notes() if seats | length < 6 and not large_print }}
  {{ common.footer(seed, false) }}
</page>
