{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "kobie/story-cover.xml" as story_cover %}
{% set letters_title = true %}
{% set corner = "l" %}
{% set closing = "medal" %}
{% set signs = (("token", "failure"), ("token", "champion"), ("token", "quest")) %}
{% set shapes, helps = {}, {} %}

{% set pause_foot = 31 %}
{% macro pause(face) %}
<column pad="{{ [face.height * 0.48, face.width * 0.76] | min }} 0 0" bleed="trl">
  <layer><art name="stage" of="pause" style="window"/></layer>
</column>
<text style="band" fill="accent">Pause</text>
{% endmacro %}

{% macro stander(c, wide) %}
<column pad="{{ wide * 1.2 }} 0 0">
  <layer valign="bottom" align="center">
    <art name="standing" of="{{ c.portrait }}" src="{{ c.picture }}" radius="xl"
         w="{{ wide - (8 if c.picture else 0) }}"/>
  </layer>
</column>
{% endmacro %}

{# The party stands before the quest, in an arc. Each is in a layer, which large print neither widens nor wraps. #}
{% component poster(picture, party, width, title) %}
{% set across = party | length if party | length <= 6 else (party | length + 1) // 2 %}
{% set each = [(width - 32) / across, 150] | min %}
{% set wide = [each, 134 if across == party | length else 60] | min %}
<column grow="1" pad="l 0">
  <layer><art name="poster" of="{{ picture }}" fit="cover" grow="1"/></layer>
  {{ story_cover.heading(title, width, 0.1) }}
  <space grow="1"/>
  {% for line in party | batch(across) %}
  <row gap="0" pad="0 {{ ((width - each * line | length) / 2) | int }}" valign="bottom" large="skip">
    {% for c in line %}
    {% set from_middle = (loop.index0 - (loop.length - 1) / 2) * each / width %}
    <column pad="0 0 {{ (from_middle * from_middle * 150) | int if across == party | length else 0 }}">
      {{ stander(c, wide) }}
      <column pad="0 {{ [(each - 104) / 2, 4] | max }} 0"><text style="name-tag">{{ c.name }}</text></column>
    </column>
    {% endfor %}
  </row>
  <row gap="0" pad="0 {{ ((width - each * line | length) / 2) | int }}" large="only">
    {% for c in line %}{{ stander(c, wide) }}{% endfor %}
  </row>
  {% endfor %}
  <text style="name-tag" radius="0" pad="s xxl" large="only">{{ party | map(attribute="name") | listed }}</text>
</column>
{% endcomponent %}
