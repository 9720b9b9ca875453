{# People to meet, a box each. A game's own npcs.xml fills `portrait`, in which `npc` is the person. #}
{% extends "shared/handout.xml" %}
{% set title = "People to meet" %}
{% set subtitle = "Help with the want, and the offer is yours." %}
{% set zoom = 1.15 %}
{% set dagger = false %}

{# Each has room for two lines, so that they line up from box to box. #}
{% component fact(label, words) %}
<row gap="m" h="{{ 0 if large_print else 28 }}">
  <text style="label" color="accent" w="spot" pad="xxs 0 0">{{ label }}</text>
  <text style="tight">{{ words | sentence }}.</text>
</row>
{% endcomponent %}

{% block body %}
{% for pair in people | batch(2) %}
<row gap="l" grow="{{ 1 if people | length > 4 else 0 }}">
  {% for npc in pair %}
  <column style="outline" gap="xs" valign="spread">
    <row gap="l" valign="middle">
      {% block portrait scoped %}{% endblock %}
      <column gap="xs">
        <h2 size="title" lines="2">{{ npc.name }}</h2>
        <text style="aside" size="lead">{{ npc.role }}</text>
        {{ common.write_in("Met at") }}
      </column>
    </row>
    {{ fact("Wants", npc.want) }}
    {{ fact("Manner", npc.manner) }}
    {{ fact("Offers", npc.offer) }}
  </column>
  {% endfor %}
</row>
{% endfor %}
{% if people | length < 5 %}{{ common.notes() }}{% endif %}
{% endblock %}
