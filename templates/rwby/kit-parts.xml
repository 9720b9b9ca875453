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
<column fill="ink" pad="m l s xxl" large="skip">
  <grid cols="{{ party | length if party | length <= 6 else (party | length + 1) // 2 }}" gap="s">
    {% for place in left_to_right(party | length) %}
    {% set c = party[place] %}
    <row gap="s" valign="middle">
      {{ parts.head(sheet(c), "thumb") }}
      <text style="cover-line strong tight" size="body" align="left">{{ c.name }}</text>
    </row>
    {% endfor %}
  </grid>
</column>
<text style="cover-line" fill="ink" pad="s xxl" large="only">{{ party | map(attribute="name") | listed }}</text>
{% endcomponent %}
