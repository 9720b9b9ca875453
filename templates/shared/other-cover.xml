{# The attendance list for a table of another game. #}
{% import "shared/common.xml" as common %}
{% import "shared/convention-parts.xml" as convention %}
<page>
  {{ convention.occasion(event, date) }}
  <column style="panel cover-panel" gap="l">
    {{ convention.place(label, room, slot, "poster") }}
    <text style="table-sign" size="banner" min="subhead" fill="accent" color="paper" radius="l" pad="m xl">
      {{ played }}
    </text>
    {{ convention.story_and_gm("", gm) if gm else common.write_in("Run by") }}
  </column>
  <table widths="headline *">
    <head><th>In</th><th>Player</th></head>
    {% for seat in seats %}
    <tr h="banner">
      {{ convention.tick() }}<td size="heading" min="lead">{{ common.named(seat.player, seat.pronouns) }}</td>
    </tr>
    {% endfor %}
  </table>
  {{ common.notes() if seats | length < 9 and not large_print }}
  {{ common.footer(seed, false) }}
</page>
