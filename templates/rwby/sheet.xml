{# The character sheet, from the top down. To add a box, write it where it should go, as in:
   <column style="outline"><h3>Rivals</h3><lines count="2" field="Rivals"/></column> #}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/sheet-parts.xml" as boxes %}
{% set view = sheet(c) %}
{% set accent = view.accent %}
{% set melee, ranged, unarmed = view.strikes %}
{% set aura, health, capacity = view.pools %}
<page>
  <continued><text style="label">{{ view.name or game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}

  <row gap="xl">
    {# The portrait, standing on the team's letters #}
    <column style="side-column" gap="xs">
      {% if c %}
      <column stroke="{{ accent }}" line="thick" edges="b" grow="1" valign="bottom">
        {{ common.likeness(view.picture, view.portrait, w="figure" if face.is_tight else "") }}
      </column>
      <row gap="xs" align="center" pad="xs 0 0">
        {% for initial in view.initials %}
        {{ boxes.own_initial(initial.letter, accent) if initial.is_own else boxes.initial(initial.letter) }}
        {% endfor %}
      </row>
      {{ boxes.team_note(view.team_note) }}
      {% else %}
      {{ boxes.blank_portrait() }}
      {% endif %}
    </column>

    <column gap="s" valign="spread">
      {% block heading %}
      <column stroke="{{ accent }}" line="thick" edges="b" pad="0 0 s">
        <row gap="xxl" valign="bottom">
          {{ boxes.masthead() }}<column>{{ common.player(player, event) }}</column>
        </row>
        {% if c %}
        <row gap="m" valign="middle" pad="xs 0 0">
          <column>
            <h1 color="{{ accent }}">{{ view.name }}</h1>
            <text style="rules"><b>{{ view.origin }}.</b> {% if c.meaning %}Name: {{ c.meaning }}.{% endif %}</text>
          </column>
          <art name="emblem" of="{{ view.emblem }}" w="spot" color="{{ accent }}" large="skip"/>
        </row>
        {{ boxes.drive_line(view.drive) }}
        {% else %}
        {{ boxes.blank_heading() }}
        {% endif %}
      </column>
      {% endblock %}
      <grid cols="6" gap="xs">{% for score in view.scores %}{{ boxes.score_box(score) }}{% endfor %}</grid>
      {{ boxes.pool_box(aura, across=15) }}
      <row gap="m">{{ boxes.pool_box(health, 7, "4*") }}{{ boxes.pool_box(capacity, 11, "5*") }}</row>
    </column>
  </row>

  <row gap="xl" grow="1" pad="m 0 0">
    <column style="side-column" gap="0">
      {{ boxes.section("Checks", "Add to " ~ check_dice) }}
      {% for check in view.checks %}{{ boxes.check_row(check) }}{% endfor %}
      {{ boxes.table_rules() }}
    </column>

    <column gap="m">
      {# The weapon, in both forms #}
      <row style="main-row">
        {{ boxes.tab("Weapon") }}
        {{ boxes.name_line(view.weapon, accent, "Weapon") }}
        {{ boxes.move_note(view.move) }}
      </row>
      <row gap="m">{{ boxes.strike_box(melee, view.color) }}{{ boxes.strike_box(ranged, view.color) }}</row>
      {{ boxes.unarmed_line(unarmed) }}

      {{ boxes.section("Defense", "Pick one, and add it to " ~ check_dice ~ ". Enemies never roll.") }}
      {{ parts.shields(view) }}

      <row style="main-row" pad="s 0 0">
        {{ boxes.tab("Semblance") }}
        {{ boxes.name_line(view.semblance.name, accent, "Semblance") }}
        {{ boxes.empower_note() }}
      </row>
      <row gap="l" valign="middle">
        {{ boxes.semblance_rolls(view.semblance.dice, view.semblance.parts, view.upkeep.dice) }}
        {{ boxes.semblance_text(view.semblance_text) }}
      </row>
      {% if c %}{{ boxes.fight_line(fight_use(c)) }}{% endif %}

      {# The modifications, which take the room that is left #}
      {{ boxes.mods_heading(view.has_dust) }}
      <column gap="xs" grow="1">
        {% for mod in view.mods %}{{ boxes.mod_row(mod) }}{% endfor %}
        {% if c and not view.mods %}<text style="small">None. You travel light, and trust to talent.</text>{% endif %}
        {% if c and (c.rewards or c.keepsakes) %}{{ common.winnings(winnings(c), accent) }}{% endif %}
        {{ boxes.notes() }}
      </column>
    </column>
  </row>

  {% block how_to_play %}{{ boxes.how_to_play() }}{% endblock %}
  {{ common.footer(seed) }}
</page>
