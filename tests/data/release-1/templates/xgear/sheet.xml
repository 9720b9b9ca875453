{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/sheet-parts.xml" as blocks %}
{% set view = sheet(c) if c else none %}
{% set points, max_hp, pips, slots, load, total = (c.points, view.max_hp, view.pips, view.slots, view.load, view.total_points) if c else (none, 0, 0, 0, 0, rules.points) %}
<page gap="6.5">
  {% once %}{{ parts.frame() }}{% endonce %}
  <continued><text style="label">{{ c.name if c else game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}
  {% block heading %}
  <row gap="10" valign="middle">
    <art name="seal" of="{{ c.name if c }}" w="66" color="accent" large="skip"/>
    {% if c %}
    {% set trade, hook = c.trade, c.hook %}
    <column gap="1">
      <h1>{{ c.name }}</h1>
      {% once %}{% if trade %}<text style="strong" size="11.5" color="accent">{{ trade | sentence }} · Wine Sot</text>{% endif %}{% endonce %}
      {% once %}<text font="narrow-italic" size="10" leading="1.15">{{ hook }}</text>{% endonce %}
    </column>
    {% else %}
    <column gap="7">{{ common.write_in("Name") }}{{ common.write_in("Trade") }}{{ common.write_in("Hook") }}</column>
    {% endif %}
    {% set stamps = ("Lorekeeper" if c.lorekeeper, "Healer" if c.healer) | select | join(" ") if c else "" %}
    {% once %}
    <column w="158" gap="4">
      <row gap="4" valign="middle"><text font="display" size="14" align="right" lines="1">{{ game.title }}</text><logo h="20"/></row>
      {{ common.write_in("Player", player) }}
      {% if event %}<text style="fine" align="right">{{ event }}</text>{% endif %}
      {% if stamps %}<row gap="4" align="right">{% for stamp in stamps.split() %}<text style="stamp">{{ stamp }}</text>{% endfor %}</row>{% endif %}
    </column>
    {% endonce %}
  </row>
  {% endblock %}

  <table widths="106 50 5* 42 30 7*">
    {% once %}
    <head><th pad="2">Aspect</th><th align="center">Roll</th><th pad="2 6">Best item</th><th>Pips</th><th pad="2 0" align="center">Miss</th><th>Special</th></head>
    {% endonce %}
    {% for aspect in labels %}
    {% set row = view.aspects[loop.index0] if c else none %}
    {% once %}{{ blocks.aspect_row(aspect, row) }}{% endonce %}
    {% endfor %}
  </table>

  {% once %}
  {{ parts.heading("Points", total ~ " to share out. They move in play, so pencil in how many each pool holds now.") }}
  {% endonce %}
  {% once %}
  <grid cols="4" gap="5">
    {{ blocks.pool("Slots", "pack", points and points.slots, points and rules.slots(points) | counted("slot"), rules.slots_per_point ~ " a point") }}
    {{ blocks.pool("HP", "heart", points and points.hp, points and rules.max_hp(points) ~ " HP", rules.hp_per_point ~ " a point") }}
    {{ blocks.pool("Make-Rolls", "die", points and points.make_rolls, points and points.make_rolls | counted("Make-Roll"), "up to " ~ rules.most_make_rolls) }}
    {{ blocks.pool("Pips", "spark", points and pips, pips | counted("Pip"), "+%d, up to %d" | format(rules.pip_bonus, rules.most_pips)) }}
  </grid>
  {% endonce %}
  {% set held, coins, level = (points.make_rolls, c.sp, c.level) if c else (0, none, none) %}
  <row gap="14" pad="2 0 0">
    {% once %}
    <column w="3*" gap="3" keep="whole">
      <text style="small"><b>Damage.</b> {% if max_hp %}Dead at <b>{{ max_hp }}</b>. Friends may heal you at <b>{{ rules.heal_at(max_hp) }} HP</b> or less.{% else %}You are dead when it reaches your HP.{% endif %}</text>
      <ticks cell="16" gap="1.5" group="{{ rules.hp_per_point }}" start="1" count="{{ max_hp }}" spare="{{ [30 - max_hp, rules.hp_per_point] | max }}" field="Damage"/>
    </column>
    {% endonce %}
    {% once %}
    <column w="224" gap="3" keep="whole">
      <row gap="5" valign="middle"><text style="small"><b>Make-Rolls used</b></text><ticks w="fit" cell="13" shape="diamond" count="{{ held }}" spare="{{ [rules.most_make_rolls - held, 0] | max }}" field="Make-Roll used"/></row>
      <row gap="8">{{ common.write_in("Sp" if coins is none else "Sp: start with " ~ coins, "", "2*") }}{{ common.write_in("Level" if level is none else "Level " ~ level) }}</row>
      {{ common.write_in("Expertise") }}
    </column>
    {% endonce %}
  </row>

  {% once %}
  <row style="ledger" gap="8" valign="middle" keep="next" pad="2 0 3">
    <h2 w="fit">Pack</h2>
    <ticks w="3*" cell="11" gap="0" group="2" count="{{ 2 * slots }}" marked="{{ (2 * load) | int }}" spare="{{ [20 - 2 * slots, 0] | max }}" field="Half slot"/>
    <text style="small" color="muted" w="fit">A box is half a slot.{% if slots %} {{ "%g" | format(load) }} of {{ slots }} filled.{% endif %}</text>
  </row>
  {% endonce %}
  <table widths="* 112 28 40 28" grow="1">
    {% once %}
    <head stroke="line" line="0.4"><th pad="0 2 2">Item</th><th pad="0 4 2">Aspects</th>{% for name in ("Slots", "Buy / sell", "Worn") %}<th pad="0 0 2" align="center" spacing="0" size="7">{{ name }}</th>{% endfor %}</head>
    {% endonce %}
    {% set gear = view.gear if c else () %}
    {% for item in gear + (none,) * (1 if c else 8) %}
    {% once %}{{ blocks.gear_row(item) }}{% endonce %}
    {% endfor %}
    {% once %}<lines count="0" grow="1" field="Loot"/>{% endonce %}
  </table>
  {% block how_to_play %}{% once %}{{ blocks.how_to_play() }}{% endonce %}{% endblock %}
  {% once %}{{ common.footer(seed, false) }}{% endonce %}
</page>
