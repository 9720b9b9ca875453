{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set chapter = "The accusation" %}
{% set subtitle = adventure.mystery.title ~ " ends at " ~ adventure.spots[-1].name ~ ". The clock stops." %}
{% set zoom = 1.15 %}
{% set mystery, boss, culprit = adventure.mystery, adventure.boss, adventure.whodunit.culprit %}
{% set pair = "column" if large_print else "row" %}

{% component scene(number, title, words) %}
<column gap="s">{{ parts.numbered(number, title) }}{{ parts.read_aloud(words, "small") }}</column>
{% endcomponent %}

{% component pictured(number, title, words, art, of) %}
<row style="finale-band">
  <art name="{{ art }}" of="{{ of }}" style="finale-scene"/>
  <column gap="s" pad="s l s 0" valign="middle">
    {{ parts.numbered(number, title) }}
    {{ parts.read_aloud(words, "lead") }}
  </column>
</row>
{% endcomponent %}

{% block body %}
<{{ pair }} gap="xl">
  <text style="small" w="2*">
    {% if adventure.shape == "trial" %}
    The court asks at what hour it was done, what the culprit was able to do, and who it was. For each wrong answer to
    the first two, play an event card.†
    {% else %}
    Ask for a name, and the reasons.†
    {% endif %}
    <b>A wrong name</b> is answered with what rules them out, and costs {{ adventure.clock.wrong_name }} bells.
    After a second, or with no bells left, {{ culprit.name }} bolts: roll on Escalate, in the Referee’s notes, and
    play only scenes 1 and 2.
  </text>
  <row gap="m" valign="middle" w="3*">
    {{ sleuth.head(culprit.portrait, "clue-picture") }}
    <column gap="xs">
      <text style="small"><b>The right name</b> brings a confession, then all three scenes.</text>
      {{ parts.read_aloud(mystery.confession, "small") }}
    </column>
  </row>
</{{ pair }}>

<column style="section">
  {{ parts.bar("The finale†", "A miss hurts, and the story goes on") }}
  <text style="small">
    For each scene, turn an event card (another on a 10). Skip its story: use who rolls, and what.
  </text>
</column>
{{ pictured(1, "The chase", mystery.chase, "chase", mystery.title) }}
<row gap="l">
  <column gap="s">
    {{ scene(2, boss.name, [mystery.foe, boss.text, boss.question] | join(" ")) }}
    <text style="small">
      <b>Offer only these:</b> {{ boss.locations | map(attribute="name") | listed("or") }}.
      Players guess in turn, and each makes the card’s rolls. A right guess wins even on a miss, though Weaponry still
      repeats. The first to miss a roll on a wrong guess rolls on Bad Fate.
    </text>
    <space grow="1"/>
    <column style="outline" stroke="accent" gap="xs">
      <h2 size="subhead">The answer: {{ adventure.weak_spot.name }}</h2>
      <text style="small">
        The hint is only for catching the lie, or for a Lorekeeper’s question: <i>{{ adventure.weak_spot.clue }}</i>
      </text>
    </column>
  </column>
  <column style="finale-window">
    <layer>{{ parts.picture("boss", boss_picture(boss.name, boss.art, boss.text), "backdrop") }}</layer>
  </column>
</row>
{{ pictured(3, "Putting it right", mystery.mend, "homecoming", mystery.title ~ "|" ~ adventure.district) }}

<column style="section" pad="s 0 0">
  {{ parts.bar("The ending") }}
  <{{ pair }} gap="xl">
    <column gap="xs">
      <text style="label">If they named the culprit</text>
      {{ parts.read_aloud(mystery.ending, "small") }}
    </column>
    <column gap="xs">
      <text style="label">If the culprit bolted, or all fell</text>
      {{ parts.read_aloud(mystery.failure, "small") }}
    </column>
  </{{ pair }}>
  <row gap="l" valign="middle">
    {{ parts.item_art(gear_row(adventure.reward), "clue-picture") }}
    <text style="small">
      <b color="accent">The reward.</b> For the right name, each character earns {{ adventure.pay.fee }} sp. If they got
      it first time, they also win {{ parts.item_line(adventure.reward) }}
    </text>
  </row>
</column>
{% endblock %}
