{% extends "xgear/card.xml" %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/card-parts.xml" as window %}
{% set kind = gear_row(item).kind %}
{% set title = item.name %}
{% set band = "accent" if item.aspects.values() | reject("eq", "poor") | list else "ink" %}
{% set share = 0.47 if face.is_tight else 0.52 %}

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
{% set size = "lead" if marks[1:] else "subhead" %}
<row gap="xs" align="center" stroke="line" line="thin" edges="t" pad="xs 0 0">
  {% for mark in marks %}
  {% if is_tight %}
  <column>
    <text style="number solid" size="subhead" min="lead">{{ mark.roll }}</text>
    <text style="fine solid" color="ink" align="center">
      {{ mark.quality | title }} {{ (brief_labels if marks[1:] else labels)[mark.aspect] }}
    </text>
  </column>
  {% else %}
  <row gap="xs" valign="middle" align="center">
    {{ parts.die(mark.roll, mark.quality != "poor", "small-die" if marks[1:] else "card-die", size) }}
    <column w="fit">
      <row gap="xxs" valign="middle">
        {{ parts.icon(mark.aspect, "small", "accent") }}
        <text style="card-text" w="fit">{{ mark.quality | title }}</text>
      </row>
      <text style="strong tight" size="{{ 'small' if marks[1:] else 'lead' }}">
        {{ (brief_labels if marks[1:] else labels)[mark.aspect] }}
      </text>
    </column>
  </row>
  {% endif %}
  {% endfor %}
</row>
{% endcomponent %}

{% block window %}
{{ window.in_niche("item", item_picture(item.name, item.art, item.aspects), face) }}
{{ ticket(kind.price) if kind.price and not face.is_tight }}
{{ window.corner_stamp("Great") if "great" in item.aspects.values() }}
{{ window.corner_stamp("Worn") if item.worn_from }}
{% endblock %}

{% block body %}
{% if not (item.flair and face.is_tight) %}
<text style="card-prose" size="{{ 'note' if item.flair else 'body' }}" pad="0 {{ 0 if face.is_tight else 'l' }}">
  {{ item.line }}
</text>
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
    {{ "Sells for %d sp." | format(kind.resale) if kind.resale else "Too cheap to sell on." }}{% endif %}<br/>
    <span color="muted">{{ owner or "Loot" }}{{ " · † Our house rule" if item.flair }}</span>
  </text>
</column>
{% endblock %}
