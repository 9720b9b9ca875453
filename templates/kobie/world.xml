{% extends "shared/handout.xml" %}
{% set title = "Our world" %}
{% set subtitle = "Agree a world first. Fill in the rest as you invent it." %}

{% component heading(name, color, token) %}
<row gap="m" valign="middle" keep="next">
  <art name="token" of="{{ token }}" w="headline"/><h2 color="{{ color }}" lines="1">{{ name }}</h2>
</row>
{% endcomponent %}

{% component box(name, color, token, lines, grow=1) %}
<column style="outline" stroke="{{ color }}" pad="m lead l" gap="0" grow="{{ grow }}">
  {{ heading(name, color, token) }}
  <lines count="{{ lines }}" grow="1" field="{{ name }}"/>
</column>
{% endcomponent %}

{% component map_box() %}
<column style="outline map-box" stroke="good" clip="true" w="3*" grow="1">
  {{ heading("Draw a map of the places we find", "good", "quest") }}
  <layer valign="bottom"><image src="art/map-coast.svg" large="skip"/></layer>
  <image src="art/map-hills.svg" large="skip"/>
  <space grow="1"/>
</column>
{% endcomponent %}

{# Kobies in four worlds, down the side of a booklet's list. #}
{% macro views() %}
<layer pad="l" align="right">
  <column style="views" gap="m" grow="1">
    {% for number in range(4) %}
    <column style="picture-window" radius="l">
      <layer><art name="outing" of="world {{ 2 * number + 1 }}" style="window"/></layer>
    </column>
    {% endfor %}
  </column>
</layer>
{% endmacro %}

{% block body %}
<row gap="l">
  {% set has_views = face.is_tight and not large_print %}
  <column style="panel {{ 'beside-views' if has_views }}" gap="xxs" valign="spread">
    {% if has_views %}{{ views() }}{% endif %}
    {{ heading("Stuck? Roll a world†", "accent", "die") }}
    {% for world in worlds %}
    <row gap="xs">
      <text style="rules strong" w="heading" color="accent">{{ loop.index }}</text>
      <text style="rules">{{ world }}</text>
    </row>
    {% endfor %}
  </column>
  <column gap="l">
    {{ box("Where we live", "good", "quest", lines=6 if face.is_tight and not large_print else 2) }}
    <column style="panel" fill="sky-tint">
      {{ heading("Challenges we want", "sky", "champion") }}
      <grid gap="xs">
        {% for challenge in challenges %}
        <row gap="s" valign="middle">
          <ticks w="fit" cell="note" shape="circle" fill="paper"/><text style="small">{{ challenge }}</text>
        </row>
        {% endfor %}
      </grid>
    </column>
    {{ box("Things we leave out", "bad", "against", lines=2, grow=0) }}
  </column>
</row>
{{ box("Our quest, and how we will know we have won", "accent", "rating", lines=2, grow=0) }}
{% if face.is_tight %}
{{ box("People we met", "sky", "scene", lines=2) }}
{{ box("Facts, apparently", "plum", "twist", lines=2) }}
<break/>
{{ map_box() }}
{% else %}
<row gap="l" grow="4">
  {{ map_box() }}
  <column gap="l" w="2*">
    {{ box("People we met", "sky", "scene", lines=2) }}
    {{ box("Facts, apparently", "plum", "twist", lines=2) }}
  </column>
</row>
{% endif %}
{% endblock %}
