{% extends "shared/handout.xml" %}
{% set title = "Referee’s screen" %}
{% set subtitle = "Any pack of playing cards will serve as the event deck." %}
{% set zoom = 1.25 %}
{% set pair = "column" if face.is_tight else "row" %}
{% set is_half_page = face.is_tight and not large_print %}

{% component suit_heading(suit, is_narrow) %}
<row gap="xs" valign="middle" pad="xs s">
  <art name="suit" of="{{ suit }}" w="small" color="{{ suit_color(suit) }}"/>
  {% if is_narrow %}
  <th pad="0">{{ suits[suit].tag or suit }}</th>
  {% else %}
  <th pad="0">{{ suit | title }}{% if suits[suit].tag %} ({{ suits[suit].tag }}){% endif %}</th>
  {% endif %}
</row>
{% endcomponent %}

{# On half a page, each Aspect's sign stands for its name. #}
{% component choices(event, is_narrow) %}
<column pad="xs s" gap="xxs" valign="middle">
  {% for choice in event.choices %}
  <row gap="xs" valign="middle">
    {% if not loop.first %}<text style="small solid" size="note" color="muted" w="fit">or</text>{% endif %}
    {% for aspect in choice.aspects %}
    {% if not loop.first %}<text style="small solid" size="note" w="fit">+</text>{% endif %}
    {{ parts.icon(aspect, "lead" if is_narrow else "note", "accent") if not large_print }}
    {% if not is_narrow %}<text style="small solid" size="note" w="fit">{{ brief_labels[aspect] }}</text>{% endif %}
    {% endfor %}
  </row>
  {% else %}
  <text style="small strong">Fate</text>
  {% endfor %}
</column>
{% endcomponent %}

{% component die_box(drawing, title, purpose, results) %}
<column style="boxed" gap="xxs">
  {{ parts.spot_heading(drawing, title, "d" ~ results | length ~ ", " ~ purpose) }}
  {{ common.die_table(results) }}
</column>
{% endcomponent %}

{% component lorekeeper() %}
<column style="boxed" w="4*">
  {{ parts.spot_heading("lorekeepers-book", "Lorekeeper") }}
  <text style="small">{{ lore_gain }}</text>
  {% for use in lore_costs %}{{ parts.rule("Spend " ~ use.cost ~ ".", use.text, "small") }}{% endfor %}
</column>
{% endcomponent %}

{% block body %}
<column style="section" keep="">
  {{ parts.spot_heading("event-cards", "The event deck", "Pick one line, and make every roll on it.") }}
  {% if is_half_page %}
  <row gap="xs" valign="middle" align="center">
    {% for aspect, name in brief_labels.items() %}
    {{ parts.icon(aspect, "lead", "accent") }}<text style="small" w="fit" pad="0 s 0 0">{{ name }}</text>
    {% endfor %}
  </row>
  {% endif %}
  <table widths="{{ '28 2* * * * *' if is_half_page else '30 64 4* 6* 6* 6*' }}" zebra="tint">
    <head>
      <th>Rank</th><th>Who rolls</th>{% for suit in suits %}{{ suit_heading(suit, is_half_page) }}{% endfor %}
    </head>
    {% for rank in card_ranks %}
    {% set events = events_of_rank(rank) %}
    <tr>
      <td style="number" size="subhead">{{ rank }}{{ "*" if events[0].sub_boss }}</td>
      <td style="solid" size="note">{{ events[0].roller }}</td>
      {% for event in events %}{{ choices(event, is_half_page) }}{% endfor %}
    </tr>
    {% endfor %}
  </table>
  {{ parts.rule("Fate.", fate) }}
</column>
<{{ pair }} gap="xl">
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
</{{ pair }}>
{% if not face.is_tight %}<break/>{% endif %}

<{{ pair }} gap="l">
  {{ die_box("fate", "Bad Fate", "at a sub boss", bad_fate) }}
  {{ die_box("setback", "Escalate", "for a villain or a blunder", escalate) }}
</{{ pair }}>
{{ lorekeeper() if is_half_page }}
<{{ pair }} gap="l">
  {{ die_box("flair", "Flair†", "for an item’s power", flair) }}
  <column style="boxed">
    {{ parts.spot_heading("d20", "Our rulings†") }}
    {% for ruling in rulings %}{{ parts.rule(ruling.name ~ ".", ruling.text, "small") }}{% endfor %}
  </column>
</{{ pair }}>
<row gap="l">
  <column style="boxed" w="5*">
    {{ parts.spot_heading("peril", "Extras", "Yours to play") }}
    {% for extra in extras %}{{ parts.rule(extra.name ~ ".", extra.text, "small") }}{% endfor %}
  </column>
  <column style="boxed" w="4*">
    {{ parts.spot_heading("stop-harm", "Foes") }}
    {% for foe in foes %}{{ parts.rule(foe.name ~ " foes:", foe.text ~ ".", "small") }}{% endfor %}
    <text style="small">
      <b>A climb</b> is Utility, <b>a pit</b> Utility or Luck, <b>gas</b> Restoration,
      and <b>a puzzle</b> Luck or the right answer.
    </text>
  </column>
  {{ lorekeeper() if not is_half_page }}
</row>
{{ parts.tailpiece("peril") if is_half_page }}
{% endblock %}
