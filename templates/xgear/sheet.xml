{# The character sheet, from the top down. To add a box, write it where it should go, as in:
   <column style="outline"><h3>Debts</h3><lines count="2" field="Debts"/></column> #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/sheet-parts.xml" as boxes %}
{% import "xgear/pack-parts.xml" as pack %}
{% set view = sheet(c) %}
<page style="sheet">
  {{ parts.frame() }}
  <continued><text style="label">{{ view.name or game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}

  {% block heading %}
  <row gap="m" valign="middle">
    {{ boxes.title_box(view.roles) }}
    {% call parts.ribbon() %}
      {% if c %}<h1 style="solid" align="center">{{ view.name }}</h1>{% endif %}
      {{ common.write_in("Name") if not c }}
    {% endcall %}
    {{ boxes.player_box(player, event) }}
  </row>
  {{ boxes.hook_line(view.hook) if c else common.write_in("Hook") }}
  {% endblock %}

  {# The portrait, with three Aspects on each side, or all six on one where room is tight #}
  <row gap="s">
    {% if not face.is_tight %}
    <column>{% for row in view.aspects[:3] %}{{ boxes.aspect(row, "right") }}{% endfor %}</column>
    {% endif %}
    <column style="likeness">
      {{ common.likeness(c.picture, c.portrait, style="portrait") if c else boxes.no_face() }}
      {{ boxes.trade_plate(view.trade) if c else common.write_in("Trade") }}
    </column>
    <column>
      {% for row in view.aspects[0 if face.is_tight else 3:] %}{{ boxes.aspect(row, "left") }}{% endfor %}
    </column>
  </row>

  {# The points #}
  {{ boxes.points(view.total_points, view.pools, view.points_lost) }}
  <row gap="l">
    {{ boxes.damage(view.damage, view.heal_at) }}
    {{ boxes.tallies(view.make_rolls, view.expertise) }}
    {{ boxes.keepsake("purse", "Sp", view.sp) }}
    {{ boxes.keepsake("pennant", "Level", view.level) }}
  </row>

  {# The pack #}
  <column>
    {{ pack.heading(view.load, view.slots) }}
    {% for pockets in pocket_rows(view.gear, view.slots if c else 8) %}
    <row pad="{{ 'xs 0 0' if loop.first else 0 }}">
      {% for pocket in pockets %}{{ pack.pocket(pocket) }}{% endfor %}
    </row>
    {% endfor %}
  </column>

  {% block how_to_play %}{{ boxes.how_to_play() }}{% endblock %}
  {{ common.footer(seed, view.gear | selectattr("flair") | list | length > 0) }}
</page>
