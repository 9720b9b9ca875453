{% import "rwby/parts.xml" as parts %}
{% set view = sheet(c) %}

{% component score_tiles(scores) %}
<grid cols="6" gap="xxs" grow="1">
  {% for score in scores %}{{ parts.tile(score.rank, score.name, size="subhead") }}{% endfor %}
</grid>
{% endcomponent %}

{% component pool_plates(pools) %}
<row gap="xs" grow="1">
  {% for pool in pools %}
  <column style="plate" pad="xs xxs" valign="middle">
    <text style="number" size="subhead">{{ pool.size }}</text>
    <text style="fine solid" color="ink" align="center">{{ pool.name }}</text>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{% component strike_line(kind, dice, damage) %}
<text style="small">{{ kind }}: <b>{{ dice }}</b> to hit, <b>{{ damage }}</b> damage</text>
{% endcomponent %}

{% component defence_tiles(choices) %}
<row gap="xxs" grow="1">
  {% for defence in choices %}
  <column style="tile" pad="xs 0" w="{{ '3*' if defence.roll.name == 'Semblance' else '2*' }}">
    <text style="number" size="lead">{{ defence.roll.bonus }}</text>
    <text style="fine" color="ink" align="center">{{ defence.roll.name }}</text>
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{% component semblance_text(words) %}<text style="small tight" size="note">{{ words }}</text>{% endcomponent %}

<page style="card" gap="xs">
  {{ parts.card_frame() }}
  <continued><text style="label">{{ view.name }}, continued</text></continued>
  <column fill="{{ view.accent }}" cut="m" pad="xs s xs banner" h="banner" grow="1" valign="middle">
    <layer pad="s" valign="middle"><art name="emblem" of="{{ view.emblem }}" w="headline" color="paper"/></layer>
    <text style="card-title" color="paper" lines="1">{{ view.name }}</text>
    <text style="fine" color="paper">Team {{ c.team }} · {{ "House rules" if broken else view.origin }}</text>
  </column>
  {{ score_tiles(view.scores) }}
  {{ pool_plates(view.pools) }}
  <column grow="1" valign="middle" keep="whole">
    <h2 size="lead" min="small" color="{{ view.accent }}" lines="1">{{ view.weapon }}</h2>
    {% for strike in view.strikes if strike.kind != "Unarmed" %}
    {{ strike_line(strike.kind, strike.roll.dice, strike.damage) }}
    {% endfor %}
  </column>
  {{ defence_tiles(view.defences) }}
  <column gap="xxs" grow="1" valign="middle">
    <h2 size="lead" min="small" color="{{ view.accent }}" lines="1">
      {{ view.semblance.name }} {{ view.semblance.bonus }}
    </h2>
    {{ semblance_text(view.semblance_text) }}
  </column>
</page>
