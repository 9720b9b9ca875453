{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set view = sheet(c) %}

{% component defence_tiles(choices) %}
<grid cols="5" gap="xs">
  {% for defence in choices %}
  {{ parts.tile(defence.roll.bonus, defence.roll.name ~ " defence", size="title", name_size="small") }}
  {% endfor %}
</grid>
{% endcomponent %}

<page style="tent" gap="m">
  {% if inward %}
  <row gap="l" valign="bottom" stroke="{{ view.accent }}" line="thick" edges="b" pad="0 0 xs">
    <h1 size="headline" color="{{ view.accent }}">{{ view.name }}</h1>
    <text size="subhead" w="fit" pad="0 0 xs">
      Aura <b>{{ view.aura }}</b> · Health <b>{{ view.health }}</b> · Capacity <b>{{ view.capacity }}</b>
    </text>
  </row>
  <grid cols="3" gap="xs">
    {% for strike in view.strikes if strike.kind != "Unarmed" %}
    {{ parts.tile(strike.roll.dice, strike.kind ~ ", for " ~ strike.damage, size="headline", name_size="small") }}
    {% endfor %}
    {{ parts.tile(view.semblance.dice, view.semblance.name, size="headline", name_size="small") }}
  </grid>
  {{ defence_tiles(view.defences) }}
  {{ common.tent_imprint(seed, broken) }}
  {% else %}
  <row gap="xl" valign="middle">
    <art name="emblem" of="{{ view.emblem }}" w="figure" color="{{ view.accent }}"/>
    <column gap="m">
      <h1 size="poster" color="{{ view.accent }}">{{ view.name }}</h1>
      <row gap="l" valign="middle" stroke="ink" line="medium" edges="b">
        <h2 style="tab" size="title">Team {{ c.team }}</h2>
        <text style="strong" size="heading" lines="1">{{ view.semblance.name }}</text>
      </row>
      {{ common.played_by(player) }}
    </column>
  </row>
  {% endif %}
</page>
