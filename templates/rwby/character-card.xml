{% import "rwby/parts.xml" as parts %}
{% set view = sheet(c) %}
{% set accent, own, health, aura, capacity = view.accent, view.ranks, view.health, view.aura, view.capacity %}
<page style="card" valign="spread" gap="3">
  {% once %}{{ parts.card_frame() }}{% endonce %}
  <continued><text style="label">{{ c.name }}, continued</text></continued>
  <row gap="4" valign="middle">
    <art name="emblem" of="{{ c.emblem or c.name }}" w="28" color="{{ accent }}"/>
    <column>
      <text style="card-title" color="{{ accent }}" lines="1">{{ c.name }}</text>
      <text style="fine" color="ink">Team {{ c.team }} · {{ "House rules" if broken else origin(c) }}</text>
    </column>
  </row>
  {% once %}<grid cols="6" gap="1.5">{% for name in attributes %}{% set rank = own[loop.index0] %}{% once %}{{ parts.tile(rank, name, "", 13) }}{% endonce %}{% endfor %}</grid>{% endonce %}
  {% once %}<text style="rules" size="9.5" align="center">Aura <b>{{ aura }}</b> · Health <b>{{ health }}</b> · Capacity <b>{{ capacity }}</b></text>{% endonce %}
  <column stroke="line" line="0.5" edges="tb" pad="3 0" gap="1">
    <h2 size="11.5" color="{{ accent }}" lines="1">{{ c.weapon.name }}</h2>
    {% for strike in view.strikes[:2] %}
    {% set kind, dice, damage = strike.kind, strike.roll.dice, strike.damage %}
    {% once %}<row><text style="small" w="38">{{ kind }}</text><text style="small"><b>{{ dice }}</b> to hit, <b>{{ damage }}</b></text></row>{% endonce %}
    {% endfor %}
  </column>
  {% once %}<row gap="1.5">{% for roll in defences(own) %}<column style="tile" pad="2 0" w="{{ roll.name | length + 3 }}*"><text style="number" size="11">{{ roll.bonus }}</text><text style="fine" size="7" color="ink" align="center">{{ roll.name }}</text></column>{% endfor %}</row>{% endonce %}
  <column gap="1">
    <h2 size="11.5" color="{{ accent }}" lines="1">{{ c.semblance.name }} {{ view.semblance.bonus }}</h2>
    {% set words = c.semblance.text %}
    {% once %}<text style="small" size="8" leading="1.12">{{ words }}</text>{% endonce %}
  </column>
</page>
