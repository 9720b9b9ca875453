{# The character sheet, from the top down. To add a box, write it where it should go, as in:
   <column style="outline"><h3>Rivals</h3><lines count="2" field="Rivals"/></column> #}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/sheet-parts.xml" as boxes %}
{% set view = sheet(c) %}
{% set accent = view.accent %}
<page>
  <continued><text style="label">{{ view.name or game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}

  {% block heading %}
  <row gap="l" valign="middle" stroke="{{ accent }}" line="thick" edges="b" pad="0 0 m">
    {% if c %}
    <art name="emblem" of="{{ view.emblem }}" w="seal" color="{{ accent }}" large="skip"/>
    <column gap="xxs">
      <h1 color="{{ accent }}">{{ view.name }}</h1>
      <text style="rules"><b>{{ view.origin }}.</b> {% if c.meaning %}Name: {{ c.meaning }}.{% endif %}</text>
      {{ boxes.drive_line(view.drive) }}
    </column>
    {% else %}
    {{ boxes.blank_heading() }}
    {% endif %}
    <column style="{{ 'big-team-column' if view.initials | length > 4 else 'team-column' }}">
      <row gap="xs" valign="middle">
        {{ boxes.team_label() }}
        {% for initial in view.initials %}
        {{ boxes.own_initial(initial.letter, accent) if initial.is_own else boxes.initial(initial.letter) }}
        {% endfor %}
      </row>
      {{ boxes.team_note(view.team_note) }}
      {{ common.player(player, event) }}
    </column>
  </row>
  {% endblock %}

  {# The attributes, their pairs and the pools #}
  <row gap="xl" pad="xs 0 0">
    {{ boxes.attributes_box(view.scores, view.pairs, view.ranks) }}
    <column style="pool-column">{% for pool in view.pools %}{{ boxes.pool_box(pool) }}{% endfor %}</column>
  </row>

  {# The weapon #}
  <row style="tab-row">
    {{ boxes.tab("Weapon") }}
    <h2 color="{{ accent }}" lines="1" h="heading" field="{{ 'Weapon' if not c }}">{{ view.weapon }}</h2>
    {{ boxes.move_note(view.move) }}
  </row>
  <table widths="56 * 104 84 54">
    {{ boxes.strike_head() }}
    {% for strike in view.strikes %}{{ boxes.strike_row(strike) }}{% endfor %}
  </table>

  {{ boxes.defences_box(view.defences) }}

  {# The Semblance #}
  <row style="tab-row">
    {{ boxes.tab("Semblance") }}
    <h2 color="{{ accent }}" lines="1" h="heading" field="{{ 'Semblance' if not c }}">{{ view.semblance.name }}</h2>
    {{ boxes.empower_note() }}
  </row>
  <row gap="s" valign="middle">
    {{ boxes.semblance_text(view.semblance_text) }}
    {{ boxes.semblance_tiles(view.semblance.dice, view.semblance.parts, view.upkeep.dice) }}
  </row>

  {# The modifications, which take the room that is left #}
  {{ boxes.mods_heading(view.has_dust) }}
  <column gap="s" grow="1">
    {% for mod in view.mods %}{{ boxes.mod_row(mod) }}{% endfor %}
    {% if c and not view.mods %}<text style="small">None. You travel light, and trust to talent.</text>{% endif %}
    {{ boxes.notes() }}
  </column>

  {% block how_to_play %}{{ boxes.how_to_play() }}{% endblock %}
  {{ common.footer(seed) }}
</page>
