{# What the pages that all games share need of this one: a kit's cover, and "After the game". #}
{% import "shared/covers.xml" as covers %}
{% set corner = "l" %}
{% set closing = "medal" %}
{% set signs = (("token", "failure"), ("token", "champion"), ("token", "quest")) %}
{% set shapes, helps = {}, {} %}

{# The party stands on the lawn of one picture. Each is in a layer, which large print neither widens nor wraps. #}
{% component poster(picture, party, width) %}
{% set across = party | length if party | length <= 6 else (party | length + 1) // 2 %}
{% set each = [(width - 16) / across, 160] | min %}
{% set wide = each if across == party | length else [each, 70] | min %}
<column grow="1" pad="lead 0">
  <layer><art name="poster" of="{{ picture }}" fit="cover" grow="1"/></layer>
  <column pad="0 banner">{{ covers.logotype(136, "accent") }}</column>
  <space grow="1"/>
  {% for line in party | batch(across) %}
  {% set margins = "0 " ~ ((width - each * line | length) / 2) | int %}
  <row gap="0" pad="{{ margins }}">
    {% for c in line %}
    <column pad="{{ wide * 1.2 }} 0 0">
      <layer valign="bottom" align="center">
        <art name="standing" of="{{ c.portrait }}" src="{{ c.picture }}" radius="xl"
             w="{{ wide - (8 if c.picture else 0) }}"/>
      </layer>
    </column>
    {% endfor %}
  </row>
  <row gap="0" pad="{{ margins }}" large="skip">
    {% for c in line %}<column pad="xs s"><text style="name-tag">{{ c.name }}</text></column>{% endfor %}
  </row>
  {% endfor %}
  <text style="name-tag" radius="0" pad="s xxl" large="only">{{ party | map(attribute="name") | listed }}</text>
</column>
{% endcomponent %}
