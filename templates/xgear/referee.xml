{% extends "shared/handout.xml" %}
{% set title = "Referee’s screen" %}
{% set subtitle = "Any pack of playing cards will serve as the event deck." %}
{% set zoom = 1.25 %}
{% macro short(aspect) %}{{ labels[aspect].split()[0] }}{% endmacro %}
{% block body %}
<column style="section" keep="">
  {{ parts.heading("The event deck", "The roller picks one line, and makes every roll on it.") }}
  <table widths="30 62 4* 5* 6* 7*" zebra="tint">
    <head><th>Rank</th><th>Who rolls</th>
      {% for name, suit in suits.items() %}<row gap="3" valign="middle" pad="2 4"><art name="suit" of="{{ name }}" w="9" color="{{ 'red' if loop.index < 3 else 'ink' }}"/><th pad="0">{{ name | title }}{% if suit.tag %} ({{ suit.tag }}){% endif %}</th></row>{% endfor %}
    </head>
    {% for cards in deck | batch(suits | length) %}
    <tr><td style="number" size="13">{{ cards[0].rank }}{{ "*" if cards[0].sub_boss }}</td><td size="9">{{ rollers[cards[0].who] }}</td>
      {% for card in cards %}
      <td size="9" leading="1.13" pad="2 4">{% for rolls in card.alternatives %}{% if not loop.first %}<span color="muted">or</span> {% endif %}{% for aspect in rolls %}{{ short(aspect) }}{{ " + " if not loop.last }}{% endfor %}{% if not loop.last %}<br/>{% endif %}{% else %}<b>Fate</b>{% endfor %}</td>
      {% endfor %}
    </tr>
    {% endfor %}
  </table>
  <text style="rules" size="9.5"><b>Fate.</b> {{ fate }}</text>
</column>
<row gap="18">
  <column style="section">
    {{ parts.heading("Districts") }}
    <table widths="* * 56">
      <head><th>District</th><th>* Sub boss on</th><th>Locations</th></head>
      {% for district in districts %}
      <tr><td style="strong">{{ district }}</td><td>{{ boss_ranks(district) | join(", ") or "No card" }}</td><td>{{ rules.boss_locations(district) }}{{ "†" if loop.first }}</td></tr>
      {% endfor %}
    </table>
  </column>
  <column style="section">
    {{ parts.heading("Running a sub boss") }}
    <text style="rules" size="9.5">Its “Referee only” card gives the right location, or pick one in secret. A player names one, describes the attempt and makes the card’s rolls. <b>The right location ends it,</b> even on a miss, though Weaponry still repeats. Cross off a wrong one and go again, with anyone rolling.</text>
    <text style="rules" size="9.5">Whoever first misses at a wrong location rolls on Bad Fate.†</text>
  </column>
</row>
<break/>
<row gap="18">
  <column style="section">{{ parts.heading("Bad Fate", "d" ~ bad_fate | length ~ ", at a sub boss") }}{{ common.die_table(bad_fate) }}</column>
  <column style="section">{{ parts.heading("Escalate", "d" ~ escalate | length ~ ", for a villain or a blunder") }}{{ common.die_table(escalate) }}</column>
</row>
<row gap="18">
  <column style="section">{{ parts.heading("Extras", "Yours to play when the story asks") }}{% for name, text in extras %}<text style="rules" size="9.5"><b>{{ name }}.</b> {{ text }}</text>{% endfor %}</column>
  <column style="section" gap="2">{{ parts.heading("Flair†", "d" ~ flair | length) }}{% for power in flair %}<text style="rules" size="9.5"><b>{{ loop.index }}. {{ power.name }}.</b> {{ power.text }}</text>{% endfor %}</column>
</row>
<row gap="18">
  <column gap="8">
    <column style="section" gap="2">{{ parts.heading("Foes and hazards") }}
      {% for name, text in foes %}<text style="rules" size="9.5"><b>{{ name }} foes:</b> {{ text }}.</text>{% endfor %}
      <text style="rules" size="9.5"><b>A climb</b> is Utility, <b>a pit</b> Utility or Luck, <b>gas</b> Restoration, and <b>a puzzle</b> Luck or the right answer.</text>
    </column>
    <column style="section" gap="2">{{ parts.heading("The Lorekeeper") }}
      <text style="rules" size="9.5">{{ lore_gain }}</text>
      {% for cost, use in lore_costs %}<text style="rules" size="9.5"><b>Spend {{ cost }}.</b> {{ use }}</text>{% endfor %}
    </column>
  </column>
  <column style="section" gap="2">{{ parts.heading("Our rulings†") }}{% for name, text in rulings %}<text style="rules" size="9.5"><b>{{ name }}.</b> {{ text }}</text>{% endfor %}</column>
</row>
{% endblock %}
