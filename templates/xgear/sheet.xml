{# The character sheet, from the top down. To add a box, write it where it should go, as in:
   <column style="outline"><h3>Debts</h3><lines count="2" field="Debts"/></column> #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/sheet-parts.xml" as boxes %}
{% set view = sheet(c) %}
<page>
  {{ parts.frame() }}
  <continued><text style="label">{{ view.name or game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}

  {% block heading %}
  <row gap="l" valign="middle">
    <art name="seal" of="{{ view.name }}" w="seal" color="accent" large="skip"/>
    {% if c %}
    <column gap="xxs">
      <h1>{{ view.name }}</h1>
      {{ boxes.trade_line(view.trade) }}
      {{ boxes.hook_line(view.hook) }}
    </column>
    {% else %}
    <column gap="l">{{ common.write_in("Name") }}{{ common.write_in("Trade") }}{{ common.write_in("Hook") }}</column>
    {% endif %}
    {{ boxes.player_box(player, event, view.roles) }}
  </row>
  {% endblock %}

  {# The Aspects #}
  <table widths="106 50 5* 42 30 7*">
    {{ boxes.aspect_head() }}
    {% for row in view.aspects %}{{ boxes.aspect_row(row) }}{% endfor %}
  </table>

  {# The points #}
  {{ boxes.points(view.total_points, view.pools) }}
  <row gap="xl" pad="xs 0 0">
    {{ boxes.damage(view.damage, view.heal_at) }}
    {{ boxes.tallies(view.make_rolls, view.sp, view.level) }}
  </row>

  {# The pack, which takes the room that is left #}
  {{ boxes.pack_heading(view.pack, view.load, view.slots) }}
  <table widths="* 112 28 40 28" grow="1">
    {{ boxes.gear_head() }}
    {% for item in view.gear %}{{ boxes.gear_line(item) }}{% endfor %}
    {{ boxes.empty_gear_lines(view.empty_gear_rows) }}
  </table>

  {% block how_to_play %}{{ boxes.how_to_play() }}{% endblock %}
  {{ common.footer(seed, false) }}
</page>
