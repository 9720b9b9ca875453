{# What an adventure's pages share. #}
{% import "xgear/parts.xml" as parts %}

{# The stamp says whose page it is. #}
{% component masthead(title, subtitle, reader) %}
{{ parts.frame() }}
<row style="ledger" gap="l" valign="middle" pad="0 0 s">
  <column>
    <h1 size="{{ 'banner' if reader == 'referee' else 'headline' }}">{{ title }}</h1>
    <text style="aside" color="muted">{{ subtitle }}</text>
  </column>
  <logo h="thumb"/>
  {% if reader == "referee" %}
  <text style="stamp" fill="accent" color="paper" size="body">Referee only</text>
  {% else %}
  <text style="stamp" stroke="ink" color="ink" size="body">For the players</text>
  {% endif %}
</row>
{% endcomponent %}

{# The whole bust, since a hat or a scarf may be a clue. #}
{% component head(portrait, style="case-head") %}
<column style="{{ style }} mugshot"><art name="bust" of="{{ portrait }}" style="{{ style }}" valign="bottom"/></column>
{% endcomponent %}

{% component bell(number) %}
<row style="ledger" line="thin" stroke="line" gap="s" valign="middle" keep="next">
  <art name="icon" of="bell" w="heading" color="accent"/>
  <text style="strong" size="lead">Bell {{ number }}</text>
</row>
{% endcomponent %}

{% component prop_band(title, note) %}
<row style="prop-band">
  <text style="tight" font="display" size="subhead" min="note" lines="1" color="paper">{{ title }}</text>
  {% if note %}<text style="label" size="tiny" color="paper" w="fit" large="skip">{{ note }}</text>{% endif %}
</row>
{% endcomponent %}

{# Looks that start alike share their verb: "Carries a drum and a sack." #}
{% macro looks_of(suspect) -%}
{% set looks = suspect.looks -%}
{% set is_split = looks[2:] and looks[0].split()[0] == looks[2].split()[0] -%}
{% for look in ((looks | sort) if is_split else looks) -%}
{% set verb, _, rest = look.partition(" ") -%}
{% if loop.first -%}
{{ look }}
{%- elif rest and loop.previtem.startswith(verb ~ " ") %} and {{ rest }}
{%- else %}. {{ look }}
{%- endif %}
{%- endfor %}.
{%- endmacro %}

{% macro shape_name(shape) %}
{{- {"inquiry": "An inquiry", "trail": "A pursuit", "gathering": "A closed circle", "race": "A race",
     "trial": "A trial"}[shape] -}}
{% endmacro %}

{% macro how_often(chance) %}
{% set words = [(0.02, "hardly ever"), (0.15, "seldom"), (0.4, "sometimes"), (0.65, "often"), (0.95, "usually")] %}
{{- words | selectattr(0, "gt", chance) | map("last") | first | default("nearly always") -}}
{% endmacro %}

{# The spots that have a clue card, but for the scene. #}
{% macro clue_spots(adventure) %}
{{- adventure.spots[1:] | selectattr("clue") | map(attribute="number") | listed -}}
{% endmacro %}

{# How this shape of adventure is played, as the players may know it. #}
{% macro shape_rules(adventure) %}
{% set clock = adventure.clock %}
{% if adventure.shape == "inquiry" %}
Call on the suspects in any order. Most of them know where a clue has got to.
{% elif adventure.shape == "trail" %}
Each stop on the trail describes the next: find it on the map. A wrong guess wastes a bell.
{% elif adventure.shape == "gathering" %}
The suspects are held at spot 1, and each will talk only when shown a certain clue. The other clues are at spots
{{ clue_spots(adventure) }}. You may question two suspects on each visit.
{% elif adventure.shape == "race" %}
The culprit has paid to have the clues carted away, and you cannot save them all. Reach
{% for bell, finds in adventure.finds.values() | selectattr("closes", "lt", clock.bells) | groupby("closes") %}
{{ "spots" if finds | length > 1 else "spot" }} {{ finds | map(attribute="spot") | sort | listed }} by bell
{{ bell }}{{ "." if loop.last else ";" }}
{% endfor %}
The suspects will keep.
{% else %}
Fetch the clues from spots {{ clue_spots(adventure) }}. From bell {{ clock.court }} you must be in court, at spot
{{ adventure.spots | length }}, where one suspect is called at each bell.
{% endif %}
{% endmacro %}
