{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% set party = seated(seats, game.table_size) %}
{% set title = "Team " ~ (party.team or "tracker") %}
{% set subtitle = "In turn order: highest WIL first, then the enemies." %}

{% component cool() %}
<column style="section">
  {{ parts.heading("Rule of Cool", "Keep a marker here, where all can see it") }}
  {{ parts.cool_track(height="spot", circle="thumb", number="title", words="strong") }}
</column>
{% endcomponent %}

{% component pool_track(pool) %}
{% set shapes = {"Aura": "circle", "Health": "box", "Capacity": "diamond"} %}
<row gap="xs" valign="middle" w="{{ pool.share }}*">
  <art name="plate" of="{{ pool.name | lower }} solid" w="body" color="ink" large="skip"/>
  <text style="label" size="tiny" w="fit">{{ pool.name }}</text>
  <ticks cell="small" gap="xxs" group="5" shape="{{ shapes[pool.name] }}"
         count="{{ pool.track.boxes }}" spare="{{ pool.track.spare }}"/>
</row>
{% endcomponent %}

{% component number(value, name, edge) %}
<column style="plate" stroke="{{ edge }}" pad="xs 0">
  <text style="number solid" size="subhead" h="heading">{{ value }}</text>
  <text style="fine solid" color="ink" align="center">{{ name }}</text>
</column>
{% endcomponent %}

{% component enemies(rows) %}
{% set headings = ("Enemy", "Defense", "Attack", "Health", "Damage taken", "Statuses") %}
{{ parts.heading("Enemies in play") }}
<table widths="3* spot spot spot 4* 3*" grow="1">
  <head>{% for name in headings %}<th>{{ name }}</th>{% endfor %}</head>
  {% for _ in range(rows) %}
  <tr h="xl" grow="1">{% for _ in headings %}<td style="{{ 'ruled' if not loop.last }}" edges="r"/>{% endfor %}</tr>
  {% endfor %}
</table>
{% endcomponent %}

{% block body %}
{{ cool() }}
{% for seat in party.seats %}
{% set view = seat.sheet %}
<row stroke="ink" line="thin" edges="b" pad="0 0 m" gap="l" valign="middle" keep="whole">
  {% if seats and not large_print %}{{ parts.head(view, "poster") }}{% endif %}
  <column gap="m">
    <row gap="m" valign="middle">
      <text style="badge">{{ loop.index }}</text>
      {% if seats %}
      <column>
        <h2 color="{{ view.accent }}" size="title" lines="1">{{ view.name }}</h2>
        <text style="small" color="muted">{{ seat.about }}</text>
      </column>
      {% else %}
      {{ common.write_in("Name") }}
      {% endif %}
      <grid style="tracker-tiles" cols="8">
        {% for score in view.scores %}{{ number(score.rank, score.name, "line") }}{% endfor %}
        {% for strike in view.strikes if strike.kind != "Unarmed" %}
        {{ number(strike.roll.bonus, strike.kind, "ink") }}
        {% endfor %}
      </grid>
    </row>
    <row gap="s" valign="middle">{% for pool in view.pools %}{{ pool_track(pool) }}{% endfor %}</row>
  </column>
</row>
{% endfor %}
{{ enemies(rows=12 if seats | length < 5 else 4) }}
{% endblock %}
