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
<row gap="s" valign="middle" w="{{ pool.share }}*">
  <text style="label" size="tiny" w="fit">{{ pool.name }}</text>
  <ticks cell="body" gap="xxs" group="5" shape="diamond" count="{{ pool.track.boxes }}" spare="{{ pool.track.spare }}"/>
</row>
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
<column stroke="ink" line="thin" edges="b" pad="xs 0 l" gap="m" keep="whole">
  <row gap="m" valign="middle">
    <text style="badge">{{ loop.index }}</text>
    {% if seats %}
    <art name="emblem" of="{{ view.emblem }}" w="thumb" color="{{ view.accent }}" large="skip"/>
    <column>
      <h2 color="{{ view.accent }}" lines="1">{{ view.name }}</h2>
      <text style="small" color="muted">{{ seat.about }}</text>
    </column>
    {% else %}
    {{ common.write_in("Name") }}
    {% endif %}
    <grid style="tracker-tiles" cols="8">
      {% for score in view.scores %}{{ parts.tile(score.rank, score.name, size="subhead") }}{% endfor %}
      {% for strike in view.strikes if strike.kind != "Unarmed" %}
      {{ parts.tile(strike.roll.bonus, strike.kind, size="subhead") }}
      {% endfor %}
    </grid>
  </row>
  <row gap="s" valign="middle">{% for pool in view.pools %}{{ pool_track(pool) }}{% endfor %}</row>
</column>
{% endfor %}
{{ enemies(rows=12 if seats | length < 6 else 4) }}
{% endblock %}
