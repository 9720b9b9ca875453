{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set view = sheet(c) %}
{% set own = view.ranks %}
<page style="tent" gap="5">
  {% if inward %}
  <row gap="10" valign="bottom" stroke="{{ view.accent }}" line="2" edges="b" pad="0 0 2">
    <h1 size="28" color="{{ view.accent }}">{{ c.name }}</h1>
    <text size="12" w="fit" pad="0 0 2">Aura <b>{{ view.aura }}</b> · Health <b>{{ view.health }}</b> · Capacity <b>{{ view.capacity }}</b></text>
  </row>
  <grid cols="3" gap="3">
    {% for strike in view.strikes[:2] %}
    {% set dice, words = strike.roll.dice, strike.kind ~ ", for " ~ strike.damage %}
    {% once %}{{ parts.tile(dice, words, "", 22) }}{% endonce %}
    {% endfor %}
    {{ parts.tile(view.semblance.dice, c.semblance.name, "", 22) }}
  </grid>
  {% once %}<grid cols="5" gap="3">{% for roll in defences(own) %}{% once %}{{ parts.tile(roll.bonus, roll.name ~ " defence", "", 18) }}{% endonce %}{% endfor %}</grid>{% endonce %}
  {% once %}<text style="fine" size="7">{{ "House rules · " if broken }}Seed {{ seed }} · genkit {{ version }}</text>{% endonce %}
  {% else %}
  <row gap="16" valign="middle">
    <art name="emblem" of="{{ c.emblem or c.name }}" w="120" color="{{ view.accent }}"/>
    <column gap="6">
      <h1 size="64" color="{{ view.accent }}">{{ c.name }}</h1>
      <row gap="8" valign="middle" stroke="ink" line="1" edges="b"><h2 style="tab" size="20">Team {{ c.team }}</h2><text style="strong" size="15" lines="1">{{ c.semblance.name }}</text></row>
      {% if player %}<text size="17" min="10" lines="1"><span color="muted">Played by</span> <b>{{ player }}</b></text>{% else %}{% once %}{{ common.write_in("Played by") }}{% endonce %}{% endif %}
    </column>
  </row>
  {% endif %}
</page>
