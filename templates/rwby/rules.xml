{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/topics.xml" as topics %}
{% import "rwby/diagrams.xml" as figures %}
{% set title = "How to play" %}
{% set subtitle = "The grander the stunt, the better its chances. The QM has the last word." %}
{% set zoom = 1 if face.is_tight else 1.12 %}
{% set leap = example() %}

{# On half a page, each topic has a small picture. #}
{% component narrow(topic, has_spot=true) %}
<column style="section" gap="s">
  {{ topics.heading(topic) }}
  <row gap="m" valign="top">
    <column gap="xs">{{ topics.body(topic, "small") }}</column>
    {% if has_spot %}<art name="spot" of="{{ topic }}" style="rules-spot"/>{% endif %}
  </row>
</column>
{% endcomponent %}

{% component picture(topic, width) %}
<column w="{{ width }}">
  <art name="spot" of="{{ topic }}" fit="cover" h="seal" grow="1" cut="l" clip="true"/>
</column>
{% endcomponent %}

{% macro words(topic) %}{{ topics.heading(topic) }}{{ topics.body(topic) }}{% endmacro %}

{% macro for_example() %}
<text style="panel small">
  <b>For example.</b> A student with Jump +{{ leap.bonus }} leaps between airships: threshold {{ leap.threshold }}.
  On {{ check_dice }}+{{ leap.bonus }} she makes it {{ leap.chance | percent }} of the time. She does it backwards,
  firing, and the QM awards Cool. Next turn the same leap is {{ cool_levels[1].check }}+{{ leap.bonus }}:
  {{ leap.cool_chance | percent }}.
</text>
{% endmacro %}

{% macro status_section() %}
<column style="section" pad="0 0 {{ 0 if face.is_tight else 'xl' }}">
  {{ parts.heading("Statuses", "Each lasts a turn unless it says otherwise") }}
  {{ parts.status_key(across=3, icon="xxl" if face.is_tight else "headline") }}
</column>
{% endmacro %}

{% block body %}
{% if face.is_tight %}
{{ parts.ladder() }}
{{ parts.air() }}{{ narrow("checks") }}{{ figures.check(leap) if large_print }}
{{ parts.air() }}{{ narrow("cool") }}{{ for_example() }}
{{ parts.air() }}{{ narrow("pools") }}{{ parts.air() }}{{ narrow("semblance") }}
{% if not large_print %}<break/>{% endif %}
{% for topic in ("turn", "attack", "defence", "dust") %}
{{ narrow(topic, topic != "attack") }}{{ parts.air() }}
{% endfor %}
{% else %}
<row gap="xl">
  <column gap="m">{{ words("checks") }}{{ figures.check(leap) }}</column>
  {{ picture("checks", "*") }}
</row>
{{ parts.ladder() }}
<column gap="l">
  <row gap="xl">
    {{ picture("cool", "*") }}
    <column gap="m">{{ words("cool") }}{{ for_example() }}</column>
  </row>
  {{ parts.cool_track(height="thumb", circle="xxl", number="lead", words="small strong solid") }}
</column>
<row gap="xl">
  <column gap="m">{{ words("pools") }}</column>
  <column valign="middle">{{ figures.pools() }}</column>
</row>
<break/>
<row gap="xl" h="figure">
  <column gap="m" valign="spread">{{ words("turn") }}{{ figures.turn() }}</column>{{ picture("turn", "scene") }}
</row>
<row gap="xl">{{ picture("attack", "*") }}<column gap="m">{{ words("attack") }}</column></row>
<row gap="xl" h="figure">
  <column gap="m">{{ words("defence") }}{{ figures.defences() }}</column>{{ picture("defence", "scene") }}
</row>
<row gap="xl">
  {% for topic in ("semblance", "dust") %}
  <column gap="m">
    {{ topics.heading(topic) }}
    <row gap="l" grow="1">
      <column gap="s">{{ topics.body(topic) }}</column>{{ picture(topic, "1.1*") }}
    </row>
  </column>
  {% endfor %}
</row>
{% endif %}
{{ status_section() }}
{% endblock %}
