{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "shared/common.xml" as common %}
{% import "kobie/story-cover.xml" as story_cover %}
{% set letters_title = true %}
{% set corner = "l" %}
{% set closing = "medal" %}
{% set signs = (("keepsake", "the-green-button"), ("keepsake", "medal"), ("keepsake", "the-ever-rising-bun")) %}
{% set shapes, helps = {"lost": "sky-tint", "keepsakes": "tint", "rewards": "good-tint"}, {} %}

{% component shape(key, label) %}
<column style="answer-box" radius="{{ corner }}" fill="{{ shapes[key] }}" stroke="none" pad="0 m l">
  <lines style="notes" count="1" field="{{ label }}"/>
</column>
{% endcomponent %}

{% macro prizes(names) %}
{% set powers = keepsake_powers() %}
<h2>To be won today</h2>
<grid cols="{{ 1 if large_print else 3 }}" gap="m">
  {% for name in names %}
  <column style="prize">
    <row gap="m" grow="1">
      <column w="fit" large="skip"><art name="keepsake" of="{{ name }}" w="spot"/></column>
      <text style="small"><b>{{ name }}.</b> {{ powers.get(name, "") }}</text>
    </row>
    {{ common.write_in("Won by") }}
  </column>
  {% endfor %}
</grid>
{% endmacro %}

{% macro votes() %}
<row gap="m">
  {% for name, token in (("Best excuse", "champion"), ("Finest flop", "failure")) %}
  <column style="prize" gap="xs">
    <row align="center"><art name="token" of="{{ token }}" w="banner" h="banner"/></row>
    <h2 style="quest-heading" align="center">{{ name }}</h2>
    <text style="blank" size="heading" stroke="ink" field="{{ name }}"/>
  </column>
  {% endfor %}
</row>
{% endmacro %}

{% set pause_foot = 31 %}
{% macro pause(face) %}
<column pad="{{ [face.height * 0.48, face.width * 0.76] | min }} 0 0" bleed="trl">
  <layer><art name="stage" of="pause" style="window"/></layer>
</column>
<text style="band" fill="accent">Pause</text>
{% endmacro %}

{# By the party's size, from the back: each one's middle, feet and width, in hundredths of the cover's width. #}
{% set crowds = (
  ((30, 7, 36),),
  ((24, 7, 34), (76, 7, 34)),
  ((18, 14, 30), (82, 14, 30), (50, 5, 29)),
  ((14.5, 27, 24), (85.5, 27, 24), (35, 5, 27), (65, 5, 27)),
  ((12, 32, 22), (88, 32, 22), (27, 6, 24), (73, 6, 24), (50, 5, 25)),
  ((12, 33, 21), (88, 33, 21), (18, 5, 21), (82, 5, 21), (39, 5, 22), (61, 5, 22)),
) %}

{# Large print has a shorter picture, with a band of names at its foot. #}
{% macro stander(c, x, feet, wide, width) %}
{% set points = wide * width / (125 if c.picture else 100) %}
{% set left = x * width / 100 - points / 2 %}
{% set above = (6 + feet * 0.6 if large_print else feet) * width / 100 %}
<layer valign="bottom" align="left" pad="0 0 {{ above }} {{ left }}">
  <art name="standing" of="{{ c.portrait }}{{ '|left' if x > 50 }}" src="{{ c.picture }}" radius="xl" w="{{ points }}"/>
</layer>
{% endmacro %}

{% macro tag(c, x, feet, wide, width) %}
{% set half = [wide / 2 - 0.5, 8.5] | min %}
<layer valign="bottom" large="skip"
       pad="0 {{ (100 - x - half) * width / 100 }} {{ (feet - 3.3) * width / 100 }} {{ (x - half) * width / 100 }}">
  <text style="name-tag" fill="paper">{{ c.name }}</text>
</layer>
{% endmacro %}

{# More than six stand in two rows, of which the back one curves up round the book. #}
{% macro crowd(party, width, draw) %}
{% if party | length <= crowds | length %}
{% for c in party %}{{ draw(c, *crowds[party | length - 1][loop.index0], width=width) }}{% endfor %}
{% else %}
{% for line in party | batch((party | length + 1) // 2) %}
{% set is_back, each = loop.first, (94 if loop.first else 88) / line | length %}
{% for c in line %}
{% set out = (loop.index0 - (loop.length - 1) / 2) * each %}
{{ draw(c, 50 + out, 28.5 + out * out / 600 if is_back else 5, [each, 16.5] | min, width) }}
{% endfor %}
{% endfor %}
{% endif %}
{% endmacro %}

{# The party crowds round the storybook. Names come last, so that no tail hides one. #}
{% component poster(picture, party, width, title) %}
<column grow="1" pad="l 0">
  <layer><art name="poster" of="{{ picture }}" fit="cover" grow="1"/></layer>
  {{ crowd(party, width, stander) }}
  {{ crowd(party, width, tag) }}
  {{ story_cover.heading(title, width, 0.1) }}
  <space grow="1"/>
  <text style="name-tag" fill="paper" radius="0" pad="s xxl" large="only">
    {{- party | map(attribute="name") | listed -}}
  </text>
</column>
{% endcomponent %}
