{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set subtitle = "The suspects, and the finale. Read aloud only what has a bar beside it." %}
{% set zoom = 1.1 %}
{% set mystery, case, boss = adventure.mystery, adventure.whodunit, adventure.boss %}
{% set culprit = case.culprit %}

{% component scene(number, words) %}
<row gap="m" valign="top"><text style="badge">{{ number }}</text>{{ parts.read_aloud(words, "small") }}</row>
{% endcomponent %}

{% block body %}
<column gap="s">
  <grid cols="{{ 1 if large_print else 2 }}" gap="s">
    {% for suspect in case.suspects %}
    <row gap="s" valign="middle" keep="whole">
      {{ sleuth.head(suspect.portrait) }}
      <text style="prop-text">
        <b>{{ suspect.name }}.</b> {{ suspect.manner }} <span color="accent"><b>Secret:</b></span> {{ suspect.secret }}
      </text>
    </row>
    {% endfor %}
  </grid>
  <text style="small">
    <b>Questioning.†</b> A suspect knows only what is on their card. One who is treated kindly, and then asked with a
    Luck test, confides their secret; if innocent, they later cancel the damage of one miss in the finale.
    <b>Told why their story cannot be true,</b> {{ case.liar }} blurts out their secret, and the hint in scene 2.
  </text>
</column>

<column style="section">
  {{ parts.heading("The accusation†") }}
  <text style="small">
    {% if adventure.shape == "trial" %}
    The court asks at what hour it was done, what the culprit was able to do, and who it was. For each wrong answer to
    the first two, play an event card.
    {% else %}
    Ask for a name, and the reasons.
    {% endif %}
    <b>A wrong name</b> is answered with what rules them out, and costs {{ adventure.clock.wrong_name }} bells.
    After a second, or with no bells left, {{ culprit.name }} bolts: roll on Escalate, on the Referee’s screen, and
    play only scenes 1 and 2. <b>The right name</b> brings this confession, then all three scenes:
  </text>
  {{ parts.read_aloud(mystery.confession, "small") }}
</column>

<column style="section">
  {{ parts.heading("The finale, at " ~ adventure.spots[-1].name ~ "†", "The clock stops") }}
  <text style="small">
    For each scene, turn an event card (another on a 10). Skip its story: use who rolls, and what. A miss hurts, and the
    story goes on.
  </text>
  {{ scene(1, mystery.chase) }}
  <row gap="m" valign="top">
    <text style="badge">2</text>
    <column gap="s">
      {{ parts.read_aloud([mystery.foe, boss.text, boss.question] | join(" "), "small") }}
      <text style="small">
        <b>{{ boss.name }}.</b> Offer only these: {{ boss.locations | map(attribute="name") | listed("or") }}.
        Each guesser makes the card’s rolls, until one guesses right, which wins even on a miss, though Weaponry still
        repeats. The first to miss a roll on a wrong guess rolls on Bad Fate.
      </text>
      <text style="small">
        <b>Keep to yourself:</b> the answer is <b>{{ adventure.weak_spot.name }}.</b> The hint is only for catching the
        lie, or for a Lorekeeper’s question: {{ adventure.weak_spot.clue }}
      </text>
    </column>
    {{ parts.picture("boss", boss_picture(boss.name, boss.art, boss.text), "finale-picture") }}
  </row>
  {{ scene(3, mystery.mend) }}
</column>

<column style="section">
  {{ parts.heading("The ending") }}
  <row gap="l">
    <column gap="xs">
      <text style="label">If they named the culprit</text>
      {{ parts.read_aloud(mystery.ending, "small") }}
    </column>
    <column gap="xs">
      <text style="label">If the culprit bolted, or all fell</text>
      {{ parts.read_aloud(mystery.failure, "small") }}
    </column>
  </row>
  <row gap="m" valign="middle">
    {{ parts.item_art(gear_row(adventure.reward), "case-picture") }}
    <text style="small">
      For the right name, each character earns {{ adventure.pay.fee }} sp. If they got it first time, they also win
      {{ parts.item_line(adventure.reward) }}
    </text>
  </row>
</column>
{% endblock %}
