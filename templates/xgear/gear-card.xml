{% extends "shared/card.xml" %}
{% set title = item.name %}
{% block body %}
{% set row = gear_row(item) %}
{% set aspects, slots, price, resale = row.aspects, row.slots, row.price, row.resale %}
<text style="card-title" h="30" valign="middle">{{ item.name }}</text>
{% once %}
<row gap="8" grow="1" pad="8 {{ 14 if aspects[1:] else 44 }}">{% for aspect, quality in aspects %}<art name="aspect" of="{{ aspect }}" h="14" color="{{ 'ink' if quality == 'poor' else 'accent' }}"/>{% endfor %}</row>
{% endonce %}
<text font="narrow-italic" size="11.5" leading="1.15" align="center" pad="0 0 3">{{ item.line }}</text>
{% if item.flair %}<text style="small" size="8.5" align="center" color="accent"><b>Flair.</b> {{ item.flair }}</text>{% endif %}
{% once %}
<column stroke="ink" line="0.6" edges="tb" pad="2 0" fill="tint">
  {% for aspect, quality in aspects %}
  <row gap="4" valign="middle" pad="1 4"><art name="quality" of="{{ quality }}" w="9" color="accent"/><text style="strong" size="10.5" lines="1">{{ quality | title }} {{ labels[aspect] }}</text><text style="number" size="15" w="fit">{{ rules.target(quality) }}+</text></row>
  {% endfor %}
</column>
<row gap="4" valign="middle">
  <text style="small" size="8.5"><b>{{ size_words(slots) }}.</b> {% if price %}{{ price }} sp; sells for {{ resale }}.{% else %}Not sold.{% endif %}</text>
  <text style="label" size="7" w="fit">Worn</text><ticks w="fit" cell="10"/>
</row>
{% endonce %}
{% endblock %}
{% block foot %}<text style="fine" size="7" align="center">{{ owner or "Loot" }}{{ " · † Our house rule" if item.flair }}</text>{% endblock %}
