{% extends "shared/npcs.xml" %}
{% import "shared/common.xml" as common %}

{% component detail(label, words) %}
<column>
  <text style="label" color="accent">{{ label }}</text>
  <text style="rules tight">{{ words | sentence }}.</text>
</column>
{% endcomponent %}

{% block body %}
{% for pair in people | batch(1 if large_print else 2) %}
<row gap="l" pad="xs 0 0" grow="{{ 1 if people | length > 4 else 0 }}">
  {% for npc in pair %}
  <column style="plate" cut="l" clip="true" keep="whole">
    <column fill="ink" pad="m xl">
      <h2 size="title" lines="1" color="paper">{{ npc.name }}</h2>
      <text style="aside" color="{{ 'paper' if large_print else 'blush' }}" lines="1">{{ npc.role | sentence }}</text>
    </column>
    <row gap="l" pad="0 l 0 0" grow="1">
      <column w="{{ 'figure' if large_print else '1.2*' }}" valign="bottom" fill="tint">
        {% block portrait scoped %}<art name="portrait" of="{{ npc.portrait }}"/>{% endblock %}
      </column>
      <column gap="s" pad="l 0" valign="spread">
        {{ detail("Wants", npc.want) }}
        {{ detail("Manner", npc.manner) }}
        {{ detail("Offers", npc.offer) }}
        {{ common.write_in("Met at") }}
      </column>
    </row>
  </column>
  {% endfor %}
</row>
{% endfor %}
{% if people | length < 5 %}{{ common.notes() }}{% endif %}
{% endblock %}
