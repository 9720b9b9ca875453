{% import "rwby/parts.xml" as parts %}
{% set view = sheet(c) %}
{% set accent, own, health, aura, capacity = view.accent, view.ranks, view.health, view.aura, view.capacity %}
<page style="card" gap="3">
  {% once %}{{ parts.card_frame() }}{% endonce %}
  <continued><text style="label">{{ c.name }}, continued</text></continued>
  <column fill="{{ accent }}" cut="7" pad="3 4 3 32" h="32" grow="1" valign="middle">
    <layer pad="4" valign="middle"><art name="emblem" of="{{ c.emblem or c.name }}" w="24" color="paper"/></layer>
    <text style="card-title" color="paper" lines="1">{{ c.name }}</text>
    <text style="fine" size="7" color="paper">Team {{ c.team }} · {{ "House rules" if broken else origin(c) }}</text>
  </column>
  {% once %}<grid cols="6" gap="1.5" grow="1">{% for name in attributes %}{% set rank = own[loop.index0] %}{% once %}{{ parts.tile(rank, name, "", 13) }}{% endonce %}{% endfor %}</grid>{% endonce %}
  {% once %}
  <row gap="1.5" grow="1">{% for name, value in (("Aura", aura), ("Health", health), ("Capacity", capacity)) %}
    <column stroke="ink" line="0.6" cut="4" pad="2 1" valign="middle"><text style="number" size="13">{{ value }}</text><text style="fine" size="7" leading="1.05" color="ink" align="center">{{ name }}</text></column>
  {% endfor %}</row>
  {% endonce %}
  <column grow="1" valign="middle" keep="whole">
    <h2 size="11.5" min="9" color="{{ accent }}" lines="1">{{ c.weapon.name }}</h2>
    {% for strike in view.strikes[:2] %}
    {% set kind, dice, damage = strike.kind, strike.roll.dice, strike.damage %}
    {% once %}<text style="small">{{ kind }}: <b>{{ dice }}</b> to hit, <b>{{ damage }}</b> damage</text>{% endonce %}
    {% endfor %}
  </column>
  {% once %}<row gap="1.5" grow="1">{% for roll in defences(own) %}<column style="tile" pad="2 0" w="{{ roll.name | length + 3 }}*"><text style="number" size="11">{{ roll.bonus }}</text><text style="fine" size="7" color="ink" align="center">{{ roll.name }}</text></column>{% endfor %}</row>{% endonce %}
  <column gap="1" grow="1" valign="middle">
    <h2 size="11.5" min="9" color="{{ accent }}" lines="1">{{ c.semblance.name }} {{ view.semblance.bonus }}</h2>
    {% set words = c.semblance.text %}
    {% once %}<text style="small" size="8.5" leading="1.12">{{ words }}</text>{% endonce %}
  </column>
</page>
