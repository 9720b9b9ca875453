{# One quest, in the order that it is played. #}
{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}
{% import "kobie/pictures.xml" as pictures %}
{% set quest = tale.quest %}
{% set colors = {"easy": "good", "ordinary": "sky", "hard": "accent", "absurd": "bad"} %}

{% macro tally(label, count, shape, color) %}
<row w="fit" gap="xs" valign="middle">
  <text style="label" w="fit" color="{{ color }}">{{ label }}</text>
  <ticks w="fit" count="{{ count }}" shape="{{ shape }}" stroke="{{ color }}"/>
</row>
{% endmacro %}

{% component scene(number, step, color, is_last) %}
<row gap="l" keep="whole">
  <column style="quest-stone" stroke="{{ color }}" fill="{{ color }}-tint">
    <text style="stone-number" size="headline" color="{{ color }}">{{ step.rating }}+</text>
    <text style="label" color="{{ color }}" align="center">{{ step.rung }}</text>
  </column>
  <column gap="xxs" valign="middle">
    <row gap="l" valign="middle">
      <h2 size="subhead" color="ink"><span color="accent">Scene {{ number }}.</span> {{ step.title }}</h2>
      {{ tally("Won", 2, "circle", "good") }}
      {{ tally("Lost", 3, "box", "bad") if is_last }}
    </row>
    <text><b><span color="good">Try this.</span></b> {{ step.attempt }}</text>
    <text><b><span color="bad">Oops!</span></b> {{ step.failure }}</text>
  </column>
</row>
{% endcomponent %}

{% component ending(title, color, words) %}
<column gap="xxs" w="{{ '3*' if color == 'good' else '2*' }}" pad="0 l 0 0">
  <h2 size="subhead" color="{{ color }}">{{ title }}</h2>
  <text style="rules">{{ words }}</text>
</column>
{% endcomponent %}

<page valign="spread" gap="m" zoom="1.2">
  <continued><text style="label">{{ tale.title }}, continued</text></continued>
  <row gap="xl">
    <column gap="xs" valign="middle">
      <text style="label" color="accent">{{ game.title }}{{ " · " ~ quest.place if quest.place }}</text>
      <h1 size="headline" lines="2">{{ tale.title }}</h1>
      <text style="lead strong">Your quest: {{ quest.goal }}.</text>
      {% if quest.opening %}
      <text style="lead">{{ quest.opening }}</text>
      {% else %}
      <text style="lead">
        {{ quest.patron or "Somebody" }} needs help, and everyone sensible is busy.
        One of you, be them, and ask the others.
      </text>
      {% endif %}
      {% if quest.win %}<text style="rules" color="muted"><b>You win when:</b> {{ quest.win }}</text>{% endif %}
    </column>
    <column style="quest-picture">{{ pictures.window("quest", illustration(quest), "figure") }}</column>
  </row>
  <text style="small" color="muted">
    Take turns to read, and cover what comes next. <b>Two successes win a scene:</b> tick its rings. Any plan will do,
    so argue the rating. Read “Oops!” at the first failure, and try another way. Only three failures in the last scene
    lose the quest.†
  </text>
  <row style="quest-aside" fill="sky-tint">
    {{ parts.icon("pin", "title", "sky") }}
    <text>
      <b><span color="sky">{{ world.name if world else "Fill in from your world" }}.</span></b>
      {{ tale.world.before }}
      {%- if tale.world.filled %}<b>{{ tale.world.filled }}</b>
      {%- elif tale.world.kind %}{{ "_" * 18 }}&#160;<i color="sky">({{ tale.world.kind }})</i>
      {%- endif %}{{ tale.world.after }} <i>Work this in, with an extra roll at {{ rules.ladder.ordinary }}+.</i>
    </text>
  </row>
  {% for step in tale.scenes %}
  {% if loop.index == 2 %}
  <row style="quest-aside" fill="tint">
    <art name="local" of="{{ tale.meet.name }}|{{ tale.meet.wearing }}" w="seal"/>
    <column gap="xxs">
      <h2 size="subhead">Meet {{ tale.meet.name }}{{ ", " ~ tale.meet.role if tale.meet.role }}</h2>
      <text>
        <b>Wants</b> {{ tale.meet.want or "to come along" }}.
        {% if tale.meet.manner %}<br/><b>How to play them:</b> {{ tale.meet.manner }}.{% endif %}
      </text>
      <text style="aside">Think of a way to help them, and scene 2 needs only <b>{{ step.helped }}+</b>.†</text>
    </column>
  </row>
  {% endif %}
  {% if loop.last %}
  <row gap="m" keep="whole">
    <column style="outline" w="3*" gap="xxs" pad="m l" stroke="sky" valign="middle">
      <h2 size="subhead" color="sky">Puzzle it out</h2>
      {% if tale.puzzle %}
      <text>{{ tale.puzzle.question }}</text>
      {% else %}
      <text>One of you thinks of a thing that would help here. The others have ten yes-or-no questions.</text>
      {% endif %}
      <text style="aside">Get it right, and scene {{ loop.index }} needs only <b>{{ step.helped }}+</b>.†</text>
    </column>
    <column style="panel" w="2*" gap="xxs" pad="m l" fill="bad-tint" valign="middle">
      <row gap="s" valign="middle">
        {{ parts.icon("swirl", "subhead", "bad") }}<h2 size="subhead" color="bad">But then…</h2>
      </row>
      <text>{{ quest.twist or "Whoever has the fewest rocks says what is really going on." }}</text>
    </column>
  </row>
  {% endif %}
  {{ scene(loop.index, step, colors[step.rung], loop.last) }}
  {% endfor %}
  <row gap="l" keep="whole">
    {{ ending("Hooray!", "good", quest.ending or "You did it. Each tell one thing that happens next.") }}
    {{ ending("Or, oh dear…", "bad", quest.lost or "Each tell how it was somebody else’s fault.") }}
    <column style="outline" w="3*" stroke="accent" dash="s" pad="s l" gap="xxs" valign="middle">
      <text style="label" color="accent">The funniest keeps this. Use it once†</text>
      <row gap="s" valign="middle">
        {{ parts.icon("star", "heading", "sun") }}<h2 size="subhead" color="ink">{{ tale.keepsake.name }}</h2>
      </row>
      <text style="rules">{{ tale.keepsake.power }}</text>
    </column>
  </row>
  {% if tale.puzzle %}<text style="small" turned="true"><b>Answer:</b> {{ tale.puzzle.answer }}</text>{% endif %}
  {{ common.footer(seed) }}
</page>
