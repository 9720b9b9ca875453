{# People to meet, a row each. A game's own npcs.xml fills `portrait`, in which `npc` is the person. #}
{% extends "shared/handout.xml" %}
{% set title = "People to meet" %}
{% set subtitle = "Help with the want, and the offer is yours." %}
{% set dagger = false %}

{% component fact(label, words) %}
<row gap="m">
  <text style="label" color="accent" w="spot" pad="xs 0 0">{{ label }}</text>
  <text size="lead">{{ words | sentence }}.</text>
</row>
{% endcomponent %}

{% block body %}
{% for npc in people %}
<row style="ruled" gap="xl" pad="0 0 m" valign="middle" keep="whole">
  {% block portrait scoped %}{% endblock %}
  <column gap="xs">
    <row gap="l" valign="bottom">
      <h2 size="title" w="fit" color="ink">{{ npc.name }}</h2>
      <text style="aside" size="lead" color="muted" pad="0 0 xs">{{ npc.role }}</text>
    </row>
    {{ fact("Wants", npc.want) }}
    {{ fact("Manner", npc.manner) }}
    {{ fact("Offers", npc.offer) }}
  </column>
</row>
{% endfor %}
{% if people | length < 5 %}{{ common.notes() }}{% endif %}
{% endblock %}
