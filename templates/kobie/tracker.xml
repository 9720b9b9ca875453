{% extends "shared/handout.xml" %}
{% set title = "Who’s who" %}
{% set dagger = false %}
{% set subtitle = "Try to make each Failure come up, then tick it." %}

{% component came_up(skill, label, color) %}
<row style="pill" fill="{{ color }}-tint" stroke="{{ color }}" pad="xs l">
  <column>
    <text style="pill-label" size="small" color="{{ color }}">{{ label }}</text>
    <text style="tight" font="body-bold" size="subhead" lines="1">{{ skill }}</text>
  </column>
  <ticks w="fit" cell="subhead" shape="circle" fill="paper" stroke="{{ color }}" field="{{ label }}"/>
</row>
{% endcomponent %}

{% block body %}
{% for seat in seated(seats) %}
{% set view = seat.sheet %}
<row gap="xl" keep="whole" grow="{{ 1 if seats | length > 2 else 0 }}">
  <column style="seat-picture">{{ common.likeness(view.picture, view.portrait, "outing", "window") }}</column>
  <column gap="s" valign="middle">
    <row gap="l" valign="bottom">
      <h2 size="title" lines="1" w="3*">{{ view.name }}</h2>
      {{ common.write_in("Player", seat.player, "2*") }}
    </row>
    <text style="aside" color="muted">Was once {{ view.background | a }}</text>
    <row gap="l">
      {{ came_up(view.champion, "Champion of", "good") }}{{ came_up(view.failure, "Failure of", "bad") }}
    </row>
    <row gap="l">
      <text style="small" pad="0 s"><b color="good">Skilled:</b> {{ view.skilled | join(", ") }}</text>
      <text style="small" pad="0 s"><b color="bad">Unskilled:</b> {{ view.unskilled | join(", ") }}</text>
    </row>
  </column>
</row>
{% endfor %}
<row style="outline" gap="l" grow="2">
  <column><h2>Moments worth retelling</h2><lines style="notes" field="Moments"/></column>
  <art name="spot" of="story" style="stretch" w="figure" large="skip"/>
</row>
{% endblock %}
