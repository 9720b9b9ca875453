{% import "xgear/parts.xml" as parts %}
{% set color = "red" if card.suit in ("hearts", "diamonds") else "ink" %}
{% set title = encounter.title if encounter else "Fate" if card.is_fate else "An event" %}
{% set tag = suits[card.suit].tag %}
{# A card that ran on to a second would spoil the shuffle. So marks hang in layers, where rows would wrap, and type may shrink to 7 pt. #}
<page style="card" pad="12 13 11" gap="2">
  {% once %}{{ parts.card_frame() }}{% endonce %}
  <continued><text style="label">{{ card.rank }} of {{ card.suit }}, continued</text></continued>
  <column pad="0 0 0 21" h="33" valign="middle">
    <layer><column w="20"><text style="number" size="17" color="{{ color }}" lines="1" leading="1">{{ card.rank }}</text><art name="suit" of="{{ card.suit }}" h="12" color="{{ color }}"/></column></layer>
    <text style="card-title" size="16" min="9">{{ title }}</text>
  </column>
  <column grow="1" fill="tint" pad="1 3 0">
    <space grow="1"/>
    <art name="suit" of="{{ card.suit }}" h="7" grow="4" color="{{ color }}"/>
    <space grow="1"/>
    <text font="narrow-italic" size="11.5" min="7" leading="1.14" align="center" pad="2 0 1">{{ encounter.text if encounter }}</text>
    <space grow="1"/>
  </column>
  {% if card.is_fate %}
  <text style="outline rules" size="9" min="7" leading="1.1" pad="3 4"><b>Fate.</b> {{ fate }}</text>
  {% else %}
  <column stroke="ink" line="0.8" pad="0.4">
    <text style="strong" size="9" min="7" fill="ink" color="paper" pad="1.5" align="center">{{ rollers[card.who] }}{{ ": pick a line" if card.alternatives[1:] }}</text>
    {% for rolls in card.alternatives %}
    <column valign="middle" h="16" pad="0 {{ 12 if rolls[1:] else 0 }} 0 12" stroke="{{ 'none' if loop.last else 'line' }}" line="0.4" edges="b">
      <layer valign="middle" pad="0 2"><row>{{ parts.icon(rolls[0], 10) }}<space/>{% if rolls[1:] %}{{ parts.icon(rolls[-1], 10) }}{% endif %}</row></layer>
      <text style="strong" size="9.5" min="7" leading="1.05" lines="1" align="center">{% for aspect in rolls %}{{ labels[aspect] }}{{ " + " if not loop.last }}{% endfor %}</text>
    </column>
    {% endfor %}
  </column>
  {% set offered = card.alternatives | sum(start=()) %}
  <text style="fine" min="7" leading="1.1" color="ink" align="center">A miss deals {{ rules.damage }}{% if "restoration" in offered %} (Restoration {{ rules.restoration_damage }}){% endif %}.{{ " Weaponry repeats." if "weaponry" in offered and rules.weaponry_repeats }}{{ " Luck passes on." if "luck" in offered and card.who != "everyone" }}</text>
  {% if card.sub_boss %}
  <text style="fine" min="7" leading="1.1" color="accent" align="center"><b>Sub boss</b> in {% for district in card.sub_boss %}{{ district }}&#160;({{ rules.boss_locations(district) }}){{ "." if loop.last else "," }} {% endfor %}</text>
  {% endif %}
  {% endif %}
  <footer><column pad="0 0 0 1" h="12" valign="middle">
    <layer valign="middle"><row gap="1" align="right" valign="middle"><text style="number" size="11" color="{{ color }}" w="fit">{{ card.rank }}</text><art name="suit" of="{{ card.suit }}" w="8" color="{{ color }}"/></row></layer>
    <text style="fine" size="7" leading="1.05" pad="0 17 0 0">{% if card.is_fate %}† Our house rule.{% else %}Expertise: {{ "rank " if not tag }}{{ card.rank }}{% if tag %} or {{ tag }}{% endif %}{% endif %}</text>
  </column></footer>
</page>
