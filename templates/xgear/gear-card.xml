{% extends "xgear/card.xml" %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/card-parts.xml" as window %}
{% set row = gear_row(item) %}
{% set kind = row.kind %}
{% set title = item.name %}
{% set band = "accent" if item.aspects.values() | reject("eq", "poor") | list else "ink" %}
{% set share = 0.44 if face.is_tight else 0.52 %}

{% component ticket(price) %}
<layer pad="0 body" align="right">
  <column style="ticket">
    <layer><art name="shape" of="ticket" style="stretch"/></layer>
    <layer style="in-ticket" valign="middle">
      <text style="number solid" size="lead" min="lead">{{ price }}</text>
      <text style="fine solid" align="center">sp</text>
    </layer>
  </column>
</layer>
{% endcomponent %}

{% component numbers(marks, is_tight) %}
<row gap="xs" align="center" stroke="line" line="thin" edges="t" pad="xs 0 0">
  {% for mark in marks %}
  {% if is_tight %}
  <text style="card-text tight" align="center"><b>{{ mark.roll }}</b> {{ mark.quality | title }}<br/>
    {{ labels[mark.aspect] }}</text>
  {% else %}
  <row gap="xs" valign="middle" align="center">
    {{ parts.die(mark.roll, mark.quality != "poor", "card-die", "subhead") }}
    <column w="fit">
      <row gap="xs" valign="middle">
        {{ parts.icon(mark.aspect, "small", "accent") }}<text style="small" w="fit">{{ mark.quality | title }}</text>
      </row>
      <text style="strong tight" size="{{ 'note' if marks[1:] else 'lead' }}">{{ labels[mark.aspect] }}</text>
    </column>
  </row>
  {% endif %}
  {% endfor %}
</row>
{% endcomponent %}

{% block window %}
{{ window.niche() }}
<layer style="in-niche">{{ parts.item_art(row, "stretch") }}</layer>
{{ ticket(kind.price) if kind.price and not face.is_tight }}
{{ window.corner_stamp("Great") if "great" in item.aspects.values() }}
{% endblock %}

{% block body %}
{% if not (item.flair and face.is_tight) %}
<text style="card-prose" size="{{ 'note' if item.flair else 'body' }}">{{ item.line }}</text>
{% endif %}
{% if item.flair %}
<text style="card-prose" font="narrow" size="note" color="accent"><b>Flair.</b> {{ item.flair }}</text>
{% endif %}
{% endblock %}

{% block foot %}
{{ numbers(kind.marks, face.is_tight) }}
<column pad="0 thumb 0 0">
  <layer valign="middle">
    <row gap="xs" align="right" valign="middle"><text style="fine" w="fit">Worn</text><ticks w="fit" cell="note"/></row>
  </layer>
  <text style="fine tight" color="ink">
    <b>{{ kind.size }}.</b>
    {% if not kind.price %}Not sold.{% elif face.is_tight %}{{ kind.price }} sp.{% else %}
    Sells for {{ kind.resale }} sp.{% endif %}<br/>
    <span color="muted">{{ owner or "Loot" }}{{ " · † Our house rule" if item.flair }}</span>
  </text>
</column>
{% endblock %}
