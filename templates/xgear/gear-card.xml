{% extends "shared/card.xml" %}
{% set title, gap = item.name, 3 %}
{% block body %}
{% set row = gear_row(item) %}
{% set aspects, slots, price, resale = row.aspects, row.slots, row.price, row.resale %}
<text style="card-title" h="24" valign="middle">{{ item.name }}</text>
{% once %}
<column fill="tint" stroke="line" line="0.5" pad="2 8" grow="1">
  <space grow="1"/>
  <row gap="8" grow="5">{% for aspect, quality in aspects %}<art name="aspect" of="{{ aspect }}" h="8" color="{{ 'muted' if quality == 'poor' else 'accent' }}"/>{% endfor %}</row>
  <space grow="1"/>
</column>
{% endonce %}
<text font="narrow-italic" size="11" leading="1.12" h="27" align="center" valign="middle">{{ item.line }}</text>
{% if item.flair %}<text style="small" size="8.5" min="7" align="center" color="accent"><b>Flair.</b> {{ item.flair }}</text>{% endif %}
{% once %}
<column stroke="ink" line="0.6" edges="tb" pad="1 0">
  {% for aspect, quality in aspects %}
  <column pad="0 20 0 12" h="18" valign="middle">
    <layer valign="middle"><art name="quality" of="{{ quality }}" w="9" color="accent"/></layer>
    <layer valign="middle"><text style="number" size="15" align="right">{{ rules.target(quality) }}+</text></layer>
    <text style="strong" size="10.5" lines="1">{{ quality | title }} {{ labels[aspect] }}</text>
  </column>
  {% endfor %}
</column>
<column pad="0 36 0 0" h="15" valign="middle">
  <layer valign="middle"><row gap="3" align="right" valign="middle"><text style="label" size="7" w="fit">Worn</text><ticks w="fit" cell="10"/></row></layer>
  <text style="small" size="8.5" min="7"><b>{{ size_words(slots) }}.</b> {% if price %}{{ price }} sp; sells for {{ resale }}.{% else %}Not sold.{% endif %}</text>
</column>
{% endonce %}
{% endblock %}
{% block foot %}<text style="fine" size="7" align="center">{{ owner or "Loot" }}{{ " · † Our house rule" if item.flair }}</text>{% endblock %}
