{% extends "shared/handout.xml" %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/sheet-parts.xml" as boxes %}
{% set party = seated(seats, game.table_size) %}
{% set title = "Team " ~ (party.team or "tracker") %}
{% set subtitle = "In turn order: highest WIL first, then the enemies." %}

{% component cool(rise) %}
<column style="section">
  {{ parts.heading("Rule of Cool", "Keep a marker here, where all can see it") }}
  {{ parts.cool_track(height="banner", circle="thumb", number="title", words="strong", rise=rise) }}
</column>
{% endcomponent %}

{% component pool_track(pool) %}
{% set shape = "round" if pool.name == "Capacity" else pool.name | lower %}
{% set count = pool.track.boxes + pool.track.spare %}
<column gap="xxs" w="{{ (pool.share - 4) * (11 if shape == 'round' else 16) + 12 }}*">
  <text style="label" size="tiny">{{ pool.name }} {{ pool.size or "" }}</text>
  {% if large_print %}
  <ticks group="5" count="{{ count }}"/>
  {% else %}
  {% for line in range(count) | batch(15) %}
  <row>{% for _ in line %}{{ boxes.pool_cell(shape, "ink" if pool.size else "muted", "") }}{% endfor %}</row>
  {% endfor %}
  {% endif %}
</column>
{% endcomponent %}

{% component number(value, name, edge) %}
<column style="plate" stroke="{{ edge }}" pad="xs 0">
  <text style="number solid" size="subhead" h="heading">{{ value }}</text>
  <text style="fine solid" color="ink" align="center">{{ name }}</text>
</column>
{% endcomponent %}

{% macro strikes(view) %}
{% for strike in view.strikes if strike.kind != "Unarmed" %}
{{ number(strike.roll.bonus, strike.kind, "ink") }}
{% endfor %}
{% endmacro %}

{# A half page has no room for a box for each status. #}
{% component enemies(rows, has_boxes) %}
{% set headings = ("Enemy", "Defense", "Health", "Damage") + (() if has_boxes else ("Statuses",)) %}
{% set ticked = statuses if has_boxes else () %}
{{ parts.heading("Enemies in play") }}
<table widths="3* 38 38 2*{{ ' 34' * ticked | length if has_boxes else ' 3*' }}" grow="1" zebra="tint">
  <head>
    {% for name in headings %}<th>{{ name }}</th>{% endfor %}
    {% for name in ticked %}
    <column><art name="token" of="{{ name }}" h="xxl"/><th style="status-head">{{ name }}</th></column>
    {% endfor %}
  </head>
  {% for _ in range(rows) %}
  <tr h="xl" grow="1">
    {% for _ in headings %}<td style="{{ 'ruled' if has_boxes or not loop.last }}" edges="r"/>{% endfor %}
    {% for _ in ticked %}<column valign="middle"><ticks cell="lead" align="center" stroke="muted"/></column>{% endfor %}
  </tr>
  {% endfor %}
</table>
{% if not has_boxes %}<column pad="s 0">{{ parts.status_key(across=2, icon="xxl") }}</column>{% endif %}
{% endcomponent %}

{% block body %}
{{ cool(rise=2 if face.is_tight or seats | length > 4 else 7) }}
{% for seat in party.seats %}
{% set view = seat.sheet %}
{% set is_stacked = face.is_tight and not seats and not large_print %}
<row stroke="ink" line="thin" edges="b" pad="{{ '0 0 s' if face.is_tight or seats | length > 4 else 's 0 body' }}"
     gap="l" valign="middle" keep="whole" grow="{{ 1 if face.is_tight and not large_print else 0 }}">
  {% if seats and not large_print %}{{ parts.head(view, "spot") }}{% endif %}
  {% if not seats and not face.is_tight %}
  <text style="fine write-box" fill="tint" w="spot" h="spot" valign="bottom" align="center" pad="xs">Your face</text>
  {% endif %}
  <column gap="{{ 's' if face.is_tight else 'm' }}">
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
      {% if is_stacked %}
      <grid w="seal" cols="2" gap="xs">{{ strikes(view) }}</grid>
      {% else %}
      <grid style="tracker-tiles {{ 'booklet-tiles' if face.is_tight and not large_print }}" cols="8">
        {% for score in view.scores %}{{ number(score.rank, score.name, "line") }}{% endfor %}
        {{ strikes(view) }}
      </grid>
      {% endif %}
    </row>
    {% if is_stacked %}
    <row gap="m">{% for score in view.scores %}{{ common.write_in(score.name) }}{% endfor %}</row>
    {% endif %}
    <row gap="xs">{% for pool in view.pools %}{{ pool_track(pool) }}{% endfor %}</row>
  </column>
</row>
{% endfor %}
{% if face.is_tight %}<break/>{% endif %}
{{ enemies(rows=4 if seats | length > 4 else 14 if face.is_tight else 6, has_boxes=not face.is_tight) }}
{% endblock %}
