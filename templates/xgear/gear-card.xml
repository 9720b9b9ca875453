{% extends "shared/card.xml" %}
{% set kind = gear_row(item).kind %}
{% set title = item.name %}
{% set gap = "xs" %}

{% component picture(marks) %}
<column style="tile" fill="tint" pad="xs l" grow="1">
  <space grow="1"/>
  <row gap="l" grow="5">
    {% for mark in marks %}
    <art name="aspect" of="{{ mark.aspect }}" h="note" color="{{ 'muted' if mark.quality == 'poor' else 'accent' }}"/>
    {% endfor %}
  </row>
  <space grow="1"/>
</column>
{% endcomponent %}

{# Marks hang in layers, since a row would wrap on a narrow card. #}
{% component numbers(kind) %}
<column stroke="ink" line="thin" edges="tb" pad="xxs 0">
  {% for mark in kind.marks %}
  <column pad="0 xxl 0 subhead" h="title" valign="middle">
    <layer valign="middle"><art name="quality" of="{{ mark.quality }}" w="small" color="accent"/></layer>
    <layer valign="middle"><text style="number" size="heading" align="right">{{ mark.roll }}</text></layer>
    <text style="strong" lines="1">{{ mark.words }}</text>
  </column>
  {% endfor %}
</column>
<column pad="0 banner 0 0" h="heading" valign="middle">
  <layer valign="middle">
    <row gap="xs" align="right" valign="middle">
      <text style="label" size="tiny" w="fit">Worn</text><ticks w="fit" cell="body"/>
    </row>
  </layer>
  <text style="card-text">
    <b>{{ kind.size }}.</b>
    {% if kind.price %}{{ kind.price }} sp; sells for {{ kind.resale }}.{% else %}Not sold.{% endif %}
  </text>
</column>
{% endcomponent %}

{% block body %}
<text style="card-title" h="headline" valign="middle">{{ item.name }}</text>
{{ picture(kind.marks) }}
<text style="aside" size="lead" h="thumb" align="center" valign="middle">{{ item.line }}</text>
{% if item.flair %}
<text style="card-text" align="center" color="accent"><b>Flair.</b> {{ item.flair }}</text>
{% endif %}
{{ numbers(kind) }}
{% endblock %}
{% block foot %}
<text style="fine" align="center">{{ owner or "Loot" }}{{ " · † Our house rule" if item.flair }}</text>
{% endblock %}
