{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "shared/common.xml" as common %}
{% import "shared/covers.xml" as covers %}
{% import "rwby/parts.xml" as parts %}
{% set corner = 0 %}
{% set closing = "spoils" %}
{% set signs = (("token", "cleaved"), ("dust-thing", "crystal|#2466b8"), ("token", "cool")) %}
{% set shapes, helps = ("lost", "rewards", "keepsakes"), {} %}

{% component shape(key, label) %}
<column style="write-box" fill="{{ 'tint' if key == 'lost' else 'paper' }}" pad="s l l" grow="1">
  <lines count="1" grow="1" field="{{ label }}"/>
</column>
{% endcomponent %}

{% component poster(picture, party, width) %}
<column grow="1" h="figure" pad="xl banner 0">
  <layer><art name="cover" of="{{ showdown_of(picture, party) }}" fit="cover" grow="1"/></layer>
  {{ covers.logotype(92, "paper") }}
</column>
{# Each name lies under its panel. The picture shows no hunter's own file, so that stands by the name. #}
{% set across = party | length if party | length < 8 else (party | length + 1) // 2 %}
{% set margin = width * [0.5 - across * 0.14, 0.0525] | max %}
<column fill="ink" pad="xxs {{ margin + 10 }} m {{ margin - 10 }}" large="skip">
  <grid cols="{{ across }}" gap="xs">
    {% for c in party %}
    <row gap="s" valign="middle" align="center">
      {{ parts.head(sheet(c), "thumb") if c.picture }}
      <text style="cover-line strong tight" size="lead" lines="1">{{ c.name }}</text>
    </row>
    {% endfor %}
  </grid>
</column>
<text style="cover-line" fill="ink" pad="s xxl" large="only">{{ party | map(attribute="name") | listed }}</text>
{% endcomponent %}
