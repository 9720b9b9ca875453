{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "shared/common.xml" as common %}
{% import "shared/covers.xml" as covers %}
{% import "xgear/parts.xml" as parts %}
{% set corner = "xs" %}
{% set closing = "" %}
{% set shapes = {"sp": "purse", "points_lost": "pip", "level": "pennant"} %}
{% set helps = {"points": "How many in Slots, Make-Rolls and each Pip. HP has the rest."} %}

{# The party stands in the street, with the crime going on behind it. #}
{% component poster(picture, party, width) %}
<column grow="1" pad="xl 0 0">
  <layer><art name="case" of="{{ picture }}" style="backdrop"/></layer>
  <column pad="0 banner">{{ covers.logotype(52 if large_print else 72) }}</column>
  <space grow="1"/>
  <column>
    {% call(c) covers.line_up(party, width, "none") %}
    <art name="bust" of="{{ c.portrait }}" src="{{ c.picture }}" fit="cover" h="xxl" grow="1"/>
    {% endcall %}
  </column>
</column>
{% endcomponent %}

{% component shape(key, label) %}{{ parts.shaped(shapes[key], none, "card-emblem", field=label) }}{% endcomponent %}
