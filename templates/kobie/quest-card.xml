{% extends "shared/card.xml" %}
{% import "kobie/pictures.xml" as pictures %}
{% set title = quest.goal %}
{% set gap = "xs" %}

{# Marks hang in layers, since a row would wrap on a narrow card. #}
{% component hanging_icon(name) %}
<layer><art name="icon" of="{{ name }}" w="small" color="accent"/></layer>
{% endcomponent %}

{% component hanging_number(number) %}
<layer><text style="card-text strong" color="accent" w="small" align="center">{{ number }}</text></layer>
{% endcomponent %}

{% component fact(icon, label, words) %}
{% if words %}
<column pad="0 0 0 subhead" grow="1">
  {{ hanging_icon(icon) }}
  <text style="card-text"><b>{{ label }}</b> {{ words }}</text>
</column>
{% endif %}
{% endcomponent %}

{% block body %}
<column style="patch" pad="xs" gap="xs" grow="16">
  <column radius="m" clip="true" grow="1">{{ pictures.window("scene", illustration(quest), "xxl") }}</column>
  <text style="card-title solid" size="lead" min="small" lines="3" align="center">
    <span color="muted">Kobies could quest to</span> {{ quest.goal }}
  </text>
</column>
{{ fact("pin", "", quest.place) }}
{{ fact("speech", "Who asks:", quest.patron) }}
<column grow="1">
  {% for obstacle in quest.obstacles %}
  <column pad="0 0 0 subhead">{{ hanging_number(loop.index) }}<text style="card-text">{{ obstacle }}.</text></column>
  {% endfor %}
</column>
{{ fact("swirl", "Twist:", quest.twist) }}
{{ fact("flag", "Win:", quest.win) }}
{% endblock %}
