{# What a convention's pages share. They need no game, so other games' pages use them too. #}
{% import "shared/common.xml" as common %}
{% import "shared/seating-parts.xml" as seating %}

{% component bunting() %}<image src="art/short-bunting.svg" large="skip"/>{% endcomponent %}

{% component party_pieces() %}
<logo h="headline" fill="paper" radius="s" pad="xs"/>
<image src="art/dice.svg" w="spot" large="skip"/>
{% endcomponent %}

{# The wall's heading, for a badge or a slip. Use with call: the body is its words. #}
{% macro band(color) %}
<row style="small-head" fill="{{ color }}">
  <layer>{{ bunting() }}</layer>
  <column>{{ caller() }}</column>
  {{ party_pieces() }}
</row>
{% endmacro %}

{% component any_game() %}<image src="art/any-game.svg" fit="cover" grow="1"/>{% endcomponent %}

{% component occasion(event, date) %}
<logo fill="paper" radius="m" pad="s"/>
<text style="poster-line" lines="2" align="center">{{ [event, date] | select | join(" · ") }}</text>
{% endcomponent %}

{# A table's picture, beside its number in its colour on the wall list. `about` has its label, room, slot, event and
   date. With a `gm_title`, it says who runs it. Use with call: the body is the picture. #}
{% macro placard(about, title, width, height, gm_title="", gm="") %}
{% set color = seating.color_of(game.key) %}
<row style="wall-panel" stroke="{{ color }}" line="thick" radius="xl" gap="0">
  <column w="{{ width }}" h="{{ height }}" large="skip">{{ caller() }}</column>
  <column stroke="paper" line="thick" edges="l">
    <column style="placard-head" fill="{{ color }}">
      <layer>{{ bunting() }}</layer>
      {{ occasion(about.event, about.date) }}
      <text style="table-sign">{{ about.label }}</text>
      {% if about.room %}<text style="table-sign" size="banner" min="subhead">{{ about.room }}</text>{% endif %}
    </column>
    {% if about.slot %}<text style="placard-slot">{{ about.slot }}</text>{% endif %}
    <column style="placard-foot">
      <text style="placard-title" lines="{{ 1 if title | length < 22 else 2 }}" color="{{ color }}">{{ title }}</text>
      {% if gm and gm_title %}
      <text size="title" min="lead" lines="1" align="center">Run by <b>{{ gm }}</b></text>
      {% elif gm_title %}
      {{ common.write_in(gm_title) }}
      {% endif %}
    </column>
  </column>
</row>
{% endmacro %}

{% component tick() %}<ticks pad="0 xs"/>{% endcomponent %}
