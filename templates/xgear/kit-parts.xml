{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "shared/common.xml" as common %}
{% import "shared/covers.xml" as covers %}
{% import "xgear/parts.xml" as parts %}
{% set corner = "xs" %}
{% set closing = "" %}
{% set shapes = {"sp": "purse", "points_lost": "lost-point", "level": "pennant"} %}
{% set helps = {"points": "How many in Slots, Make-Rolls and each Pip. HP has the rest."} %}

{% component medallion(c, size) %}
<column style="medallion" w="{{ size }}" pad="{{ size }} 0 0">
  <layer style="medallion-rim">
    <column style="medallion-face">
      <art name="head" of="{{ c.portrait }}" src="{{ c.picture }}" style="backdrop"/>
    </column>
  </layer>
</column>
{% endcomponent %}

{# The crime, over a band with the party's portraits. #}
{% component poster(picture, party, width) %}
{% set each = [(width - 16) / party | length, 132] | min %}
<column grow="1" pad="l 0 0">
  <layer><art name="case" of="{{ picture }}" style="backdrop"/></layer>
  <column pad="0 banner">{{ covers.logotype(72 if large_print else 88) }}</column>
</column>
<space style="brass-rule"/>
<row fill="ink" gap="0" pad="m {{ ((width - each * party | length) / 2) | int }}" large="skip">
  {% for c in party %}
  <column gap="xs">
    <row align="center">{{ medallion(c, [each - 6, 88] | min) }}</row>
    <text style="cover-line strong" size="{{ 'subhead' if each > 100 else 'body' }}" pad="0 xs">{{ c.name }}</text>
  </column>
  {% endfor %}
</row>
<text style="cover-line" fill="ink" pad="s xxl" large="only">{{ party | map(attribute="name") | listed }}</text>
{% endcomponent %}

{% component shape(key, label) %}{{ parts.shaped(shapes[key], none, "card-emblem", field=label) }}{% endcomponent %}
