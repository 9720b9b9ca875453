{% extends "shared/handout.xml" %}
{% set title = "Referee’s screen" %}
{% set subtitle = "Any pack of playing cards will serve as the event deck." %}
{% set zoom = 1.25 %}

{% component suit_heading(suit) %}
<row gap="xs" valign="middle" pad="xs s">
  <art name="suit" of="{{ suit }}" w="small" color="{{ suit_color(suit) }}"/>
  <th pad="0">{{ suit | title }}{% if suits[suit].tag %} ({{ suits[suit].tag }}){% endif %}</th>
</row>
{% endcomponent %}

{% component choices(event) %}
<td style="tight" size="small" pad="xs s">
  {% for choice in event.choices %}
  {% if not loop.first %}<br/><span color="muted">or</span> {% endif %}{{ choice.short }}
  {%- else %}
  <b>Fate</b>
  {% endfor %}
</td>
{% endcomponent %}

{% block body %}
<column style="section" keep="">
  {{ parts.spot_heading("event-cards", "The event deck", "The roller picks one line, and makes every roll on it.") }}
  <table widths="30 62 4* 5* 6* 7*" zebra="tint">
    <head><th>Rank</th><th>Who rolls</th>{% for suit in suits %}{{ suit_heading(suit) }}{% endfor %}</head>
    {% for rank in card_ranks %}
    {% set events = events_of_rank(rank) %}
    <tr>
      <td style="number" size="subhead">{{ rank }}{{ "*" if events[0].sub_boss }}</td>
      <td size="small">{{ events[0].roller }}</td>
      {% for event in events %}{{ choices(event) }}{% endfor %}
    </tr>
    {% endfor %}
  </table>
  {{ parts.rule("Fate.", fate) }}
</column>
<row gap="xxl">
  <column style="section">
    {{ parts.spot_heading("city-map", "Districts") }}
    <table widths="* * poster">
      <head><th>District</th><th>* Sub boss on</th><th>Locations</th></head>
      {% for district in districts %}
      <tr>
        <td style="strong">{{ district }}</td>
        <td>{{ boss_ranks(district) | join(", ") or "No card" }}</td>
        <td>{{ rules.boss_locations(district) }}{{ "†" if loop.first }}</td>
      </tr>
      {% endfor %}
    </table>
  </column>
  <column style="section">
    {{ parts.spot_heading("sub-boss", "Running a sub boss") }}
    <text style="rules">
      Its “Referee only” card gives the right location, or pick one in secret. A player names one, describes the
      attempt and makes the card’s rolls. <b>The right location ends it,</b> even on a miss, though Weaponry still
      repeats. Cross off a wrong one and go again, with anyone rolling.
    </text>
    <text style="rules">Whoever first misses at a wrong location rolls on Bad Fate.†</text>
  </column>
</row>
<break/>

<row gap="xxl">
  <column style="section">
    {{ parts.spot_heading("fate", "Bad Fate", "d" ~ bad_fate | length ~ ", at a sub boss") }}
    {{ common.die_table(bad_fate) }}
  </column>
  <column style="section">
    {{ parts.spot_heading("setback", "Escalate", "d" ~ escalate | length ~ ", for a villain or a blunder") }}
    {{ common.die_table(escalate) }}
  </column>
</row>
<row gap="xxl">
  <column style="section">
    {{ parts.spot_heading("peril", "Extras", "Yours to play when the story asks") }}
    {% for extra in extras %}{{ parts.rule(extra.name ~ ".", extra.text, "small") }}{% endfor %}
  </column>
  <column style="section" gap="xs">
    {{ parts.spot_heading("flair", "Flair†", "d" ~ flair | length) }}
    {% for power in flair %}{{ parts.rule(loop.index ~ ". " ~ power.name ~ ".", power.text, "small") }}{% endfor %}
  </column>
</row>
<row gap="xxl">
  <column gap="l">
    <column style="section" gap="xs">
      {{ parts.spot_heading("stop-harm", "Foes and hazards") }}
      {% for foe in foes %}{{ parts.rule(foe.name ~ " foes:", foe.text ~ ".", "small") }}{% endfor %}
      <text style="small">
        <b>A climb</b> is Utility, <b>a pit</b> Utility or Luck, <b>gas</b> Restoration,
        and <b>a puzzle</b> Luck or the right answer.
      </text>
    </column>
    <column style="section" gap="xs">
      {{ parts.spot_heading("lorekeepers-book", "The Lorekeeper") }}
      <text style="small">{{ lore_gain }}</text>
      {% for use in lore_costs %}{{ parts.rule("Spend " ~ use.cost ~ ".", use.text, "small") }}{% endfor %}
    </column>
  </column>
  <column style="section" gap="xs">
    {{ parts.spot_heading("d20", "Our rulings†") }}
    {% for ruling in rulings %}{{ parts.rule(ruling.name ~ ".", ruling.text, "small") }}{% endfor %}
  </column>
</row>
{% endblock %}
