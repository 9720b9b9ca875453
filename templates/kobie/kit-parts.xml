{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "shared/common.xml" as common %}
{% import "shared/covers.xml" as covers %}
{% set corner = "l" %}
{% set closing = "medal" %}
{% set signs = (("token", "failure"), ("token", "champion"), ("token", "quest")) %}
{% set shapes, helps = {}, {} %}

{% component poster(picture, party, width) %}
<column fill="sun-tint" pad="l banner">{{ covers.logotype(104, "accent") }}</column>
<column grow="1" h="figure"><layer><art name="quest" of="{{ picture }}" fit="cover" grow="1"/></layer></column>
{% call(c) covers.line_up(party, width, "tint") %}
<art name="portrait" of="{{ c.portrait }}" src="{{ c.picture }}" fit="contain" h="xxl" grow="1"/>
{% endcall %}
{% endcomponent %}
