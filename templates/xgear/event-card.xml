{% import "xgear/parts.xml" as parts %}
{% set color = "red" if card.suit in ("hearts", "diamonds") else "ink" %}
{% set title = encounter.title if encounter else "Fate" if card.is_fate else "An event" %}
{% set tag = suits[card.suit].tag %}
<page style="card" pad="12 14" gap="3">
  {% once %}{{ parts.card_frame() }}{% endonce %}
  <continued><text style="label">{{ card.rank }} of {{ card.suit }}, continued</text></continued>
  <row gap="3" valign="middle">
    <column w="22"><text style="number" size="17" color="{{ color }}" lines="1" leading="1">{{ card.rank }}</text><art name="suit" of="{{ card.suit }}" h="14" color="{{ color }}"/></column>
    <text style="card-title" size="16">{{ title }}</text>
  </row>
  {% once %}<art name="flourish" h="7" color="accent"/>{% endonce %}
  <text font="narrow-italic" size="12" leading="1.17" grow="1" valign="middle" align="center" pad="0 2 2">{{ encounter.text if encounter }}</text>
  {% if card.is_fate %}
  <text style="panel rules" size="9" pad="4 6"><b>Fate.</b> {{ fate }}</text>
  {% else %}
  <column stroke="ink" line="0.8" pad="0.4">
    <row gap="4" align="center" valign="middle" fill="ink" pad="2.5">
      <art name="icon" of="{{ {'random': 'die', 'volunteer': 'hand', 'everyone': 'group'}[card.who] }}" w="10" color="paper"/>
      <text style="strong" size="9" color="paper" w="fit">{{ rollers[card.who] }}{{ ": pick a line" if card.alternatives[1:] }}</text>
    </row>
    {% for rolls in card.alternatives %}
    <row gap="2.5" valign="middle" align="center" pad="3 2" fill="{{ loop.cycle('none', 'tint') }}" stroke="{{ 'none' if loop.last else 'line' }}" line="0.4" edges="b">
      {% for aspect in rolls %}{{ parts.icon(aspect, 12) }}<text style="strong" size="9.5" w="fit">{{ labels[aspect] }}{{ " +" if not loop.last }}</text>{% endfor %}
    </row>
    {% endfor %}
  </column>
  {% set offered = card.alternatives | sum(start=()) %}
  <text style="fine" color="ink" align="center">Miss: {{ rules.damage }}{% if "restoration" in offered %} (Restoration {{ rules.restoration_damage }}){% endif %}.{{ " Weaponry repeats." if "weaponry" in offered and rules.weaponry_repeats }}{{ " Luck passes on." if "luck" in offered and card.who != "everyone" }}</text>
  {% if card.sub_boss %}
  <row gap="4" valign="middle"><art name="icon" of="skull" w="12" color="accent"/><text style="fine" color="accent"><b>Sub boss</b> in {% for district in card.sub_boss %}{{ district }} ({{ rules.boss_locations(district) }}){{ "." if loop.last else "," }} {% endfor %}</text></row>
  {% endif %}
  {% endif %}
  <footer><row gap="2" valign="middle">
    <text style="fine" size="7">{% if card.is_fate %}† Our house rule.{% else %}Expertise: rank {{ card.rank }}{% if tag %}, or {{ tag }}{% endif %}{% endif %}</text>
    <text style="number" size="11" color="{{ color }}" w="fit">{{ card.rank }}</text><art name="suit" of="{{ card.suit }}" w="10" color="{{ color }}"/>
  </row></footer>
</page>
