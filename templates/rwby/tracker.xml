{% extends "shared/handout.xml" %}
{% set title = "Team " ~ (seats[0][0].team if seats else "tracker") %}
{% set subtitle = "In turn order: highest WIL first, then the enemies." %}
{% block body %}
{% once %}<column style="section">{{ parts.heading("Rule of Cool", "Keep a marker here, where all can see it") }}{{ parts.cool_track(48) }}</column>{% endonce %}
{% for c, player in (turn_order(seats) or [(none, "")] * game.table_size) %}
{% set view = sheet(c) if c else none %}
{% set own = view.ranks if c else () %}
<column stroke="ink" line="0.6" edges="b" pad="2 0 9" gap="6" keep="whole">
  <row gap="7" valign="middle">
    <text style="badge">{{ loop.index }}</text>
    {% if c %}
    <art name="emblem" of="{{ c.emblem or c.name }}" w="30" color="{{ view.accent }}" large="skip"/>
    <column><h2 size="16" color="{{ view.accent }}" lines="1">{{ c.name }}</h2><text style="small" color="muted">{{ [player, c.semblance.name ~ " " ~ view.semblance.bonus] | select | join(" · ") }}</text></column>
    {% else %}{{ common.write_in("Name") }}{% endif %}
    <grid w="300" cols="8" gap="2">
      {% for name in attributes %}{% set rank = own[loop.index0] if own else "" %}{% once %}{{ parts.tile(rank, name, "", 13) }}{% endonce %}{% endfor %}
      {% for name in ("Melee", "Ranged") %}{% set bonus = view.strikes[loop.index0].roll.bonus if c else "" %}{% once %}{{ parts.tile(bonus, name, "", 13) }}{% endonce %}{% endfor %}
    </grid>
  </row>
  <row gap="5" valign="middle">
    {% for name, size, most in (("Aura", view.aura if c else 0, rules.aura(ranks[-1])), ("Health", view.health if c else 0, rules.health(ranks[-1], true)), ("Capacity", view.capacity if c else 0, rules.capacity(ranks[-1], true))) %}
    {% once %}<row gap="4" valign="middle" w="{{ most + 4 }}*"><text style="label" size="7" w="fit">{{ name }}</text><ticks cell="10.5" gap="1" group="5" shape="diamond" count="{{ size }}" spare="{{ 0 if size else most }}"/></row>{% endonce %}
    {% endfor %}
  </row>
</column>
{% endfor %}
{% set rows = 12 if seats | length < 6 else 4 %}
{% once %}
{{ parts.heading("Enemies in play") }}
<table widths="3* 44 44 44 4* 3*" grow="1">
  <head>{% for name in ("Enemy", "Defense", "Attack", "Health", "Damage taken", "Statuses") %}<th>{{ name }}</th>{% endfor %}</head>
  {% for _ in range(rows) %}<tr h="14" grow="1">{% for _ in range(6) %}<td stroke="{{ 'none' if loop.last else 'line' }}" line="0.4" edges="r"/>{% endfor %}</tr>{% endfor %}
</table>
{% endonce %}
{% endblock %}
