{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set view = sheet(c) %}

{% component roll_box(dice, words) %}
<column style="plate" cut="m" pad="s l">
  <text style="roll">{{ dice }}</text>
  <text style="small" lines="1" min="tiny">{{ words }}</text>
</column>
{% endcomponent %}

{% component pool_plate(pool) %}
<column align="center" gap="xxs" w="{{ 'seal' if large_print else 'spot' }}">
  {{ parts.plate(pool.name | lower, pool.size, "pool-plate", size="title", is_solid=true) }}
  <text style="strong solid" align="center">{{ pool.name }}</text>
</column>
{% endcomponent %}

<page style="tent" gap="l">
  {% if inward %}
  <row gap="l" valign="middle" stroke="{{ view.accent }}" line="thick" edges="b" pad="0 0 xs">
    <h1 size="headline" color="{{ view.accent }}">{{ view.name }}</h1>
    <column w="fit">{{ common.tent_imprint(seed, broken) }}</column>
  </row>
  <grid cols="3" gap="m">
    {% for strike in view.strikes if strike.picture %}
    {{ roll_box(strike.roll.dice, strike.kind ~ ", for " ~ strike.damage) }}
    {% endfor %}
    {{ roll_box(view.semblance.dice, view.semblance.name) }}
  </grid>
  <row gap="s">
    <row w="fit" stroke="line" edges="r" pad="0 s 0 0">
      {% for pool in view.pools %}{{ pool_plate(pool) }}{% endfor %}
    </row>
    {{ parts.shields(view) }}
  </row>
  {% else %}
  <row gap="xl" valign="bottom" stroke="{{ view.accent }}" line="thick" edges="b">
    {{ common.likeness(view.picture, view.portrait, style="tent-portrait") }}
    <column gap="m" pad="0 0 l">
      <h1 size="poster" color="{{ view.accent }}">{{ view.name }}</h1>
      <row gap="l" valign="middle" stroke="ink" line="medium" edges="b">
        <h2 style="tab" size="title">Team {{ c.team }}</h2>
        <text style="strong" size="heading" lines="1">{{ view.semblance.name }}</text>
      </row>
      <row gap="l" valign="middle">
        <column>{{ common.played_by(player) }}</column>
        <art name="emblem" of="{{ view.emblem }}" w="banner" color="{{ view.accent }}" large="skip"/>
      </row>
    </column>
  </row>
  {% endif %}
</page>
