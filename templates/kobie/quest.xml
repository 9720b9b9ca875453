{# One quest, in the order that it is played. #}
{% import "shared/common.xml" as common %}
{% import "kobie/pictures.xml" as pictures %}
{% import "kobie/quest-parts.xml" as story %}
{% set quest = tale.quest %}
{# On small paper the picture drops under the title, where a low strip fits. #}
{% set picture = "scene" if face.width < 500 else "opening" %}
{% set shown = illustration(quest) %}

{% macro from_the_world() %}
{% set line = tale.world %}
<{{ "column" if large_print else "row" }} style="world-strip">
  <text style="rules">
    <b color="sky">{{ world.name if world else "A surprise" }}!</b>
    {{ line.before }}
    {%- if line.kind %}<b>{{ line.filled or "your world’s " ~ line.kind }}</b>
    {%- endif %}{{ line.after }}
    <i color="muted">Work this in, with an extra roll&#160;at&#160;{{ rules.ladder.ordinary }}+.</i>
  </text>
  {% if line.kind and not line.filled %}
  <row style="world-blank" w="{{ '*' if large_print else 170 }}">
    <text style="label" color="sky" w="fit">Our {{ line.kind }} is</text>
    <text style="blank" stroke="ink" field="Our {{ line.kind }}"/>
  </row>
  {% endif %}
</{{ "column" if large_print else "row" }}>
{% endmacro %}

{% macro meeting(step) %}
<row keep="whole" grow="{{ 0 if large_print else 1 }}">
  {% call story.wayside() %}
  <art name="local" of="{{ tale.meet.name }}|{{ tale.meet.wearing }}" w="poster"/>
  {% endcall %}
  <column style="wayside-words" valign="middle">
    {{ story.heading("Meet " ~ tale.meet.name ~ (", " ~ tale.meet.role if tale.meet.role else "")) }}
    <text style="rules">
      <b>Wants</b> {{ tale.meet.want or "to come along" }}.
      {% if tale.meet.manner %}<br/><b>How to play them:</b> {{ tale.meet.manner }}.{% endif %}
    </text>
    <text style="aside" color="muted">
      Think of a way to help them, and scene 2 needs only <b>{{ step.helped }}+</b>.†
    </text>
  </column>
</row>
{% endmacro %}

{% macro puzzle_and_twist(number, step) %}
<row keep="whole" grow="{{ 0 if large_print else 1 }}">
  {% call story.wayside() %}<image src="art/signpost.svg" w="poster"/>{% endcall %}
  <column style="wayside-words" valign="middle">
    <row gap="xl">
      <column w="5*" gap="xs">
        {{ story.heading("Puzzle it out") }}
        {% if tale.puzzle %}
        <text style="rules">{{ unstranded(tale.puzzle.question) }}</text>
        {% else %}
        <text style="rules">
          One of you thinks of a thing that would help here. The others have ten yes-or-no questions.
        </text>
        {% endif %}
        <text style="aside" color="muted">
          Get it right, and scene {{ number }} needs only <b>{{ step.helped }}+</b>.†
        </text>
      </column>
      <column w="3*" gap="xs">
        {{ story.heading("But then…") }}
        <text style="rules">
          {{ unstranded(quest.twist) or "Whoever has the fewest rocks says what is really going on." }}
        </text>
      </column>
    </row>
  </column>
</row>
{% endmacro %}

<page gap="0">
  <continued><text style="label" pad="0 0 m">{{ tale.title }}, continued</text></continued>
  <row gap="xl">
    <column gap="s">
      <text style="label" color="accent">{{ game.title }}{{ " · " ~ quest.place if quest.place }}</text>
      <h1 size="headline">{{ tale.title }}</h1>
      {% if quest.opening %}
      <text style="lead">{{ unstranded(quest.opening) }}</text>
      {% else %}
      <text style="lead">
        {{ quest.patron or "Somebody" }} needs help, and everyone sensible is busy.
        One of you, be them, and ask the others.
      </text>
      {% endif %}
      <text style="rules">
        <b>Your quest:</b> {{ quest.goal | sentence }}.
        {% if quest.win %}<br/><b>You win when:</b> {{ quest.win }}{% endif %}
      </text>
    </column>
    <column style="quest-corner">
      <column style="quest-picture">{{ pictures.window(picture, shown, "seal") }}</column>
    </column>
  </row>
  {# With a world already chosen, there is no page of worlds to say this. #}
  {% if world %}<text style="small" pad="m 0 0">{{ story.how_to_read() }} {{ story.how_to_win() }}</text>{% endif %}
  <space h="m"/>
  {{ from_the_world() }}
  <space h="m"/>
  {% for step in tale.scenes %}
  {{ meeting(step) if loop.index == 2 }}
  {% if loop.last %}{{ puzzle_and_twist(loop.index, step) }}{% elif loop.index > 2 %}<space h="l"/>{% endif %}
  {{ story.scene(quest.goal, loop.index, step, loop.last) }}
  {% endfor %}
  <row gap="m" pad="l 0 xs" keep="whole">
    {% call story.ending("Hooray!", "crown", "5*", "sun-tint") %}
    <text style="rules">{{ unstranded(quest.ending) or "You did it. Each tell one thing that happens next." }}</text>
    {% endcall %}
    {% call story.ending("Or, oh dear…", "puddle", "4*", "sky-tint") %}
    <text style="rules">{{ unstranded(quest.lost) or "Each tell how it was somebody else’s fault." }}</text>
    {% endcall %}
    {{ story.keepsake(tale.keepsake) }}
  </row>
  {% if tale.puzzle %}
  <text style="small" color="muted" turned="true" align="center" pad="m 0">
    <b>Answer:</b> {{ tale.puzzle.answer }}
  </text>
  {% endif %}
  {{ common.footer(seed) }}
</page>
