{% extends "shared/handout.xml" %}
{% import "xgear/referee-parts.xml" as referee %}
{% import "xgear/topics.xml" as topics %}
{% set title = "Referee’s notes" %}
{% set subtitle = "Any pack of playing cards will serve as the event deck." %}
{% set zoom = 1.15 %}
{% set size = "body" if face.is_tight else "small" %}
{% set pair = "column" if face.is_tight else "row" %}
{% set is_half_page = face.is_tight and not large_print %}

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

{% component sub_boss(size) %}
<column gap="s">
  <text style="rules" size="{{ size }}">
    Its “Referee only” card gives the right location, or pick one in secret. A player names one, describes the
    attempt and makes the card’s rolls. <b>The right location ends it,</b> even on a miss, though Weaponry still
    repeats. Cross off a wrong one and go again, with anyone rolling.
  </text>
  <text style="rules" size="{{ size }}">Whoever first misses at a wrong location rolls on Bad Fate.†</text>
</column>
{% endcomponent %}

{% component district_table() %}
<table widths="7* 7* 6*">
  <head><th>District</th><th>* Sub boss on</th><th>Locations</th></head>
  {% for district in districts %}
  <tr>
    <td style="strong" size="small">{{ district }}</td>
    <td size="small">{{ boss_ranks(district) | join(", ") or "No card" }}</td>
    <td size="small">{{ rules.boss_locations(district) }}{{ "†" if loop.first }}</td>
  </tr>
  {% endfor %}
</table>
{% endcomponent %}

{% component lore(style) %}
<text style="{{ style }}">{{ lore_gain }}</text>
{% for use in lore_costs %}<text style="{{ style }}"><b>Spend {{ use.cost }}.</b> {{ use.text }}</text>{% endfor %}
{% endcomponent %}

{% component illustrated(name, words, style) %}
<row gap="l" valign="middle" keep="whole" grow="{{ 0 if large_print else 1 }}">
  <art name="scene" of="{{ name }}" style="extra-thumb"/>
  <column gap="xxs"><h2 size="subhead">{{ name }}</h2><text style="{{ style }}">{{ words }}</text></column>
</row>
{% endcomponent %}

{% component our_rulings(size) %}
<column style="section" gap="xs" valign="spread" grow="{{ 0 if large_print else 1 }}">
  {{ parts.bar("Our rulings†") }}
  {% for ruling in rulings %}{{ parts.rule(ruling.name ~ ".", ruling.text, size) }}{% endfor %}
</column>
{% endcomponent %}

{% block body %}
<column gap="s">
  {{ parts.bar("The event deck", "Each line is a box on the card: pick one, and make every roll in it") }}
  {{ referee.legend("lead") if is_half_page }}
  <table widths="{{ '28 2* * * * *' if is_half_page else '30 76 4* 6* 6* 6*' }}" zebra="tint">
    <head>
      <th>Rank</th><th>Who rolls</th>
      {% for suit in suits %}{{ referee.suit_heading(suit, is_half_page) }}{% endfor %}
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
  {{ parts.rule("Fate.", fate, "small") if not is_half_page }}
</column>

{% if is_half_page %}
<break/>
{{ parts.bar("Running a sub boss") }}
<art name="boss" of="the-runaway-hearse" style="plate"/>
{{ sub_boss("body") }}{{ district_table() }}
{% else %}
<column style="section">
  {{ parts.bar("Running a sub boss") }}
  <{{ pair }} gap="l" valign="middle">
    <art name="boss" of="the-runaway-hearse" style="boss-plate"/>
    {{ sub_boss("small") }}{{ district_table() }}
  </{{ pair }}>
</column>
{% endif %}
<column style="section">
  {{ parts.bar("Foes") }}
  {{ referee.foe_tiles(1 if large_print else 2 if is_half_page else 4) }}
  <text style="small">
    <b>A climb</b> is Utility, <b>a pit</b> Utility or Luck, <b>gas</b> Restoration,
    and <b>a puzzle</b> Luck or the right answer.
  </text>
</column>
{% if not large_print %}<break/>{% endif %}

<{{ pair }} gap="xl" grow="{{ 0 if large_print else 1 }}">
  {{ referee.results(bad_fate, "Bad Fate", "at a sub boss", "accent", size) }}
  {{ referee.results(escalate, "Escalate", "for a villain or a blunder", "accent", size) }}
</{{ pair }}>

{% if is_half_page %}
<break/>
{{ parts.bar("Extras", "Yours to play") }}
{% for extra in extras %}{{ illustrated(extra.name, extra.text, "rules") }}{% endfor %}
{{ illustrated("Fate", fate, "rules") }}
<break/>
<art name="scene" of="flair-table"/>
{{ referee.results(flair, "Flair†", "for an item’s power", "ink", size) }}
{% call topics.beside("lorekeeper", "Lorekeeper") %}{{ lore("rules") }}{% endcall %}
<break/>
<art name="scene" of="screen-right"/>
{{ our_rulings("lead") }}<space h="l"/>
{% else %}
<column style="section" gap="m" pad="s 0">
  {{ parts.bar("Extras, and the Lorekeeper", "The five extras are yours to play") }}
  <grid cols="{{ 1 if large_print else 2 }}" gap="l">
    {% for extra in extras %}{{ illustrated(extra.name, extra.text, "small") }}{% endfor %}
    {{ illustrated("Lorekeeper", lore_gain, "small") }}
  </grid>
  <grid cols="{{ 1 if large_print else 4 }}" gap="l" fill="tint" pad="s l">
    {% for use in lore_costs %}
    <text style="small"><b color="accent">Spend {{ use.cost }} Lore.</b><br/>{{ use.text }}</text>
    {% endfor %}
  </grid>
</column>
<{{ pair }} gap="xl" grow="{{ 0 if large_print else 1 }}">
  {{ referee.results(flair, "Flair†", "for an item’s power") }}
  {{ our_rulings("small") }}
</{{ pair }}>
{% endif %}
{% endblock %}
