{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/sheet-parts.xml" as blocks %}
{% set view = sheet(c) if c else none %}
{% set accent, own, health, aura, capacity, has_dust = (view.accent, view.ranks, view.health, view.aura, view.capacity, view.has_dust) if c else ("ink", (), 0, 0, 0, false) %}
<page gap="6">
  <continued><text style="label">{{ c.name if c else game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}
  {% block heading %}
  <row gap="10" valign="middle" stroke="{{ accent }}" line="2.5" edges="b" pad="0 0 6">
    {% if c %}
    {% set drive, team, word, place, academy = c.drive, c.team, c.team_word, c.place, c.academy %}
    <art name="emblem" of="{{ c.emblem or c.name }}" w="72" color="{{ accent }}" large="skip"/>
    <column gap="1">
      <h1 color="{{ accent }}">{{ c.name }}</h1>
      <text style="rules" size="10"><b>{{ origin(c) }}.</b> {{ c.meaning and "Name: " ~ c.meaning ~ "." }}</text>
      {% once %}<text font="narrow-italic" size="10" leading="1.15">{{ drive }}</text>{% endonce %}
    </column>
    {% else %}
    {% set team, word, place, academy = "    ", "", 0, "" %}
    <text style="label outline" w="72" h="72" pad="4" align="center" valign="bottom" size="7">Emblem</text>
    <column gap="6">{{ common.write_in("Name") }}{{ common.write_in("Its colour") }}<row gap="8">{{ common.write_in("Kingdom") }}{{ common.write_in("Human or Faunus") }}</row></column>
    {% endif %}
    <column w="150" gap="2">
      <row gap="2" valign="middle">
        {% once %}<logo h="22"/><text style="label" align="right" pad="0 3 0 0">Team</text>{% endonce %}
        {% for letter in team[:8] %}
        {% if loop.index == place %}<text style="initial" fill="{{ accent }}" stroke="{{ accent }}" line="2.6" color="paper">{{ letter }}</text>
        {% else %}{% once %}<text style="initial" field="{{ 'Team' if letter == ' ' }}">{{ letter }}</text>{% endonce %}{% endif %}
        {% endfor %}
      </row>
      {% set about = [word and "“" ~ word ~ "”", "Leader" if place == 1, academy and academy ~ " Academy"] | select | join(" · ") %}
      {% once %}<text style="small" align="right" lines="1" min="8">{{ about or game.title }}</text>{% endonce %}
      {% once %}{{ common.write_in("Player", player) }}{% if event %}<text style="fine" align="right">{{ event }}</text>{% endif %}{% endonce %}
    </column>
  </row>
  {% endblock %}

  <row gap="14" pad="2 0 0">
    {% once %}
    <column gap="5">
      <grid cols="6" gap="3">{% for name in attributes %}{% set rank = own[loop.index0] if own else "" %}{% once %}{{ blocks.attribute(name, rank) }}{% endonce %}{% endfor %}</grid>
      {{ blocks.pairs_matrix(own) }}
    </column>
    {% endonce %}
    <column w="198" gap="4" valign="spread">
      {% once %}{{ blocks.pool("Aura", aura, "PER + %d" | format(rules.aura_base), rules.aura(ranks[-1]), "no Semblance, and defences lose their PER.") }}{% endonce %}
      {% once %}{{ blocks.pool("Health", health, "END + %d" | format(rules.health_base), rules.health(ranks[-1], true), "you are unconscious.") }}{% endonce %}
      {% once %}{{ blocks.pool("Capacity", capacity, "DIS + %d" | format(rules.capacity_base), rules.capacity(ranks[-1], true), "no shots (%d each) or Dust until you spend an action to reload." | format(rules.shot_cost)) }}{% endonce %}
    </column>
  </row>

  <row gap="6" valign="bottom" keep="next" stroke="ink" edges="b">
    {% once %}<h2 style="tab">Weapon</h2>{% endonce %}
    <h2 color="{{ accent }}" size="15" lines="1" h="16" field="{{ '' if c else 'Weapon' }}">{{ c.weapon.name if c }}</h2>
    {% set move = view.move if c else rules.move %}
    {% once %}<text style="small" color="muted" w="fit" pad="0 0 2">A move is {{ move }} ft{{ "†" if move == rules.move }}</text>{% endonce %}
  </row>
  <table widths="56 * 104 84 54">
    {% once %}<head stroke="line" line="0.4">{% for name in ("Attack", "Form", "Accuracy", "Damage", "Range") %}<th pad="0 4 1 {{ 2 if loop.first else 4 }}" size="7.5">{{ name }}</th>{% endfor %}</head>{% endonce %}
    {% for kind in ("Melee", "Ranged", "Unarmed") %}
    {% set strike = view.strikes[loop.index0] if c else none %}
    {% once %}{{ blocks.strike_row(kind, strike) }}{% endonce %}
    {% endfor %}
  </table>

  {% once %}{{ parts.heading("Defence", "Enemies never roll. Pick a defence; roll " ~ check_dice ~ " plus it against the attack’s threshold.") }}{% endonce %}
  {% once %}{{ blocks.defence_tiles(defences(own), has_dust) }}{% endonce %}

  <row gap="6" valign="bottom" keep="next" stroke="ink" edges="b">
    {% once %}<h2 style="tab">Semblance</h2>{% endonce %}
    <h2 color="{{ accent }}" size="15" lines="1" h="16" field="{{ '' if c else 'Semblance' }}">{{ c.semblance.name if c }}</h2>
    {% once %}<text style="small" color="muted" w="fit" pad="0 0 2">Empower: {{ rules.empower_cost }} Aura adds a d{{ rules.die }}. A failure costs {{ rules.failed_semblance_cost }} Aura.</text>{% endonce %}
  </row>
  {% set words, use, pair, upkeep = (c.semblance.text, view.semblance.dice, view.semblance.parts, view.upkeep.dice) if c else ("", "", "WIL + another", "") %}
  <row gap="4" valign="middle">
    {% once %}{% if words %}<text size="10" pad="0 8 0 2">{{ words }}</text>{% else %}<lines count="2" pad="0 8 0 0" field="Semblance notes"/>{% endif %}{% endonce %}
    {% once %}<row w="164" gap="3">{{ parts.tile(use, "Use it", pair, 14, "Semblance check") }}{{ parts.tile(upkeep, "Keep it up", "WIL+END, each turn", 14, "Upkeep") }}</row>{% endonce %}
  </row>

  {% once %}{{ parts.heading("Modifications and Dust", "A crystal (melee) or round (shot) costs %d more Capacity; a free-form phial costs %d." | format(rules.dust_cost, rules.phial_cost) if has_dust else "One for each point of DIS.") }}{% endonce %}
  <column gap="3" grow="1">
    {% for mod in (view.mods if c else ()) %}{% once %}{{ blocks.modification(mod) }}{% endonce %}{% else %}
    {% if c %}<text style="small" size="9.5">None. You travel light, and trust to talent.</text>{% endif %}
    {% endfor %}
    {% once %}<lines count="0" grow="1" cell="17" field="Notes"/>{% endonce %}
  </column>
  {% block how_to_play %}{% once %}<column gap="6" pad="3 0 0">{{ blocks.how_to_play() }}</column>{% endonce %}{% endblock %}
  {% once %}{{ common.footer(seed) }}{% endonce %}
</page>
