{# The attendance list for a table of another game. #}
{% import "shared/common.xml" as common %}
{% import "shared/convention-parts.xml" as convention %}
{% import "shared/seating-parts.xml" as seating %}
{% set about = {"label": label, "room": room, "slot": slot, "event": event, "date": date} %}
{% set color = seating.color_of("") %}
{% set width, height = (220, 286) if seats | length > 6 else (256, 333) %}

{% component spare_seat(number, free) %}
<tr pad="xxs 0" grow="{{ 0 if large_print else 1 }}">
  {{ convention.tick() }}
  <column large="skip">{{ seating.pawn(seating.free_color, 40) }}</column>
  <td color="muted">Walk-in {{ number }} of {{ free }}:</td>
  <td/>
</tr>
{% endcomponent %}

<page gap="l">
  <continued><text style="label">{{ label }}, continued</text></continued>
  {% call convention.placard(about, played, width, height, "Run by", gm) %}
  <layer>{{ convention.any_game() }}</layer>
  {% endcall %}
  <table widths="headline {{ 'spot' if not large_print }} 11* 9*" grow="{{ 0 if large_print else 1 }}">
    <head><th>In</th><th large="skip"></th><th>Player</th><th>Character</th></head>
    {% for seat in seats %}
    <tr pad="xxs 0" grow="{{ 0 if large_print else 1 }}">
      {{ convention.tick() }}
      <column large="skip">{{ seating.pawn(color, 40) }}</column>
      <td size="heading" min="lead">{{ common.named(seat.player, seat.pronouns) }}</td>
      <td/>
    </tr>
    {% endfor %}
    {# The page has room for seven rows. #}
    {% for at in range([free, 7 - seats | length] | min) %}{{ spare_seat(at + 1, free) }}{% endfor %}
  </table>
  <row style="panel" gap="xl">
    {% call common.step(1, "rules") %}<b>Collect</b> this table’s sign and name tents from the front desk.{% endcall %}
    {% call common.step(2, "rules") %}<b>Tick off who came,</b> and note whom each one plays.{% endcall %}
    {% call common.step(3, "rules") %}<b>Write in walk-ins,</b> if the front desk sends you any.{% endcall %}
  </row>
  {{ common.footer(seed, false) }}
</page>
