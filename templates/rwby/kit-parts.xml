{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "shared/common.xml" as common %}
{% import "shared/covers.xml" as covers %}
{% set corner = 0 %}
{% set closing = "cool" %}
{% set signs = (("token", "cleaved"), ("dust-thing", "crystal|#2466b8"), ("token", "cool")) %}
{% set shapes, helps = {}, {} %}

{% component poster(picture, party, width) %}
<column fill="back" pad="l banner">{{ covers.logotype(84, "paper") }}</column>
<column grow="1" h="figure">
  <layer><art name="encounter" of="{{ picture }}" fit="cover" grow="1" color="accent"/></layer>
</column>
{% call(c) covers.line_up(party, width, "tint") %}
<art name="portrait" of="{{ portrait_of(c) }}" src="{{ c.picture }}" fit="cover" h="xxl" grow="1"/>
{% endcall %}
{% endcomponent %}
