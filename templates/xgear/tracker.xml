{% extends "shared/handout.xml" %}
{% set title = "Party tracker" %}
{% set subtitle = "To pick someone by lot, roll a big enough die until it shows a seat’s number." %}
{% macro counter(label, count) %}
<row gap="6" valign="middle"><text style="small strong" w="64">{{ label }}</text><ticks cell="14" gap="1.5" count="{{ count }}" start="1"/></row>
{% endmacro %}
{% block body %}
{% for c, player in (seats or [(none, "")] * game.table_size) %}
{% set view = sheet(c) if c else none %}
<column stroke="ink" line="0.6" edges="b" pad="2 0 8" gap="6" keep="whole">
  <row gap="7" valign="middle">
    <text style="badge">{{ loop.index }}</text>
    <column>
      {% if c %}<h2 size="15" color="ink" lines="1">{{ c.name }}</h2><text style="small" color="muted">{{ [player, "Lorekeeper" if c.lorekeeper, "healer" if c.healer, view.max_hp ~ " HP"] | select | join(" · ") }}</text>
      {% else %}{{ common.write_in("Name") }}{% endif %}
    </column>
    <grid w="300" cols="6" gap="3">
      {% for aspect in labels %}
      {% set target = view.aspects[loop.index0].target if c else "" %}
      {% once %}
      <column stroke="line" line="0.5" pad="2 3"><row valign="middle" h="15">{{ parts.icon(aspect, 13) }}<text style="number" size="13">{{ target ~ "+" if target }}</text></row><text style="fine" size="7" align="center">{{ labels[aspect].split()[0] }}</text></column>
      {% endonce %}
      {% endfor %}
    </grid>
  </row>
  {% set hp, held = (view.max_hp, c.points.make_rolls) if c else (0, 0) %}
  {% once %}
  <row gap="8" valign="middle">
    <row gap="4" valign="middle"><text style="label" w="fit" size="7">Damage</text><ticks cell="10.5" gap="0.8" group="{{ rules.hp_per_point }}" count="{{ hp }}" spare="{{ [18 - hp, 0] | max }}"/></row>
    <row gap="4" valign="middle" w="fit"><text style="label" w="fit" size="7">Make-Rolls</text><ticks w="fit" cell="10" gap="1" shape="diamond" count="{{ held }}" spare="{{ [rules.most_make_rolls - held, 0] | max }}"/></row>
    {% for name in ("Dark off", "Tried Luck") %}<row gap="4" valign="middle" w="fit"><text style="label" w="fit" size="7">{{ name }}</text><ticks w="fit" cell="10" shape="circle"/></row>{% endfor %}
  </row>
  {% endonce %}
</column>
{% endfor %}
{% once %}
{{ parts.heading("The party") }}
<row gap="16">
  <column gap="6" w="320">
    {{ counter("Cards turned", 16) }}{{ counter("Fate, cards left", rules.fate_dice * rules.fate_die) }}{{ counter("Setback, left", rules.setback_die) }}{{ counter("DefMod", rules.most_defmod) }}{{ counter("Lore points†", 8) }}
  </column>
  <column gap="3">{% for label in ("District", "Fated Aspect", "Lorekeeper", "Shared purse", "Bad Fate, Escalate") %}{{ common.write_in(label) }}{% endfor %}</column>
</row>
{{ parts.heading("The arsenal", "Item, owner, condition, and whether it is carried or stored") }}
<lines grow="1"/>
{% endonce %}
{% endblock %}
