{# The panels of a quest's page, and the path between them. #}

{% macro how_to_read() %}
<b>Take turns to read,</b> and cover what comes next. Any plan will do, so argue the rating, and then roll.
{% endmacro %}

{% macro how_to_win() %}
<b>Two successes win a scene:</b> tick its rings. Read “Oops!” at the first failure, and try another way. Only three
failures in the last scene lose the quest.†
{% endmacro %}

{% component tally(label, count, shape) %}
<row style="tally" w="{{ '*' if large_print else 'poster' }}">
  <text style="label" w="{{ 'fit' if large_print else 'xxl' }}">{{ label }}</text>
  <ticks w="fit" count="{{ count }}" shape="{{ shape }}" cell="body" fill="paper"/>
</row>
{% endcomponent %}

{% component scene(goal, number, step, is_last) %}
<row style="scene-panel">
  <column style="scene-picture">
    <layer><art name="panel" of="{{ subject_of((goal, step.title, step.skill)) }}" style="window"/></layer>
  </column>
  <column>
    <row style="scene-band">
      <h2 style="quest-heading" color="paper"><span color="sun-tint">Scene {{ number }}.</span> {{ step.title }}</h2>
    </row>
    <row grow="1">
      <column style="scene-words">
        <text><b>Try this.</b> {{ unstranded(step.attempt) }}</text>
        <text><b color="accent">Oops!</b> {{ unstranded(step.failure) }}</text>
        <text style="aside" size="small" color="muted">Handy skill: {{ step.skill }}</text>
      </column>
      <column style="scene-score{{ ' wide-score' if large_print }}" fill="sun-tint">
        <text style="stone-number solid" size="headline">{{ step.rating }}+</text>
        <text style="label" color="ink" align="center" pad="0 0 xs">{{ step.rung }}</text>
        {{ tally("Won", 2, "circle") }}
        {{ tally("Lost", 3, "box") if is_last }}
      </column>
    </row>
  </column>
</row>
{% endcomponent %}

{# The path from one scene to the next, with a picture standing by it. #}
{% macro wayside() %}
<column style="wayside">
  <layer><image src="art/trail.svg" style="window"/></layer>
  <row pad="0 m 0 0"><space/>{{ caller() }}</row>
</column>
{% endmacro %}

{# What a quest leaves behind. #}
{% macro keepsake(prize) %}
<row style="ending-panel" w="6.5*" gap="m" fill="tint">
  <column w="fit" valign="middle" large="skip"><art name="keepsake" of="{{ prize.name }}" style="keepsake"/></column>
  <column gap="xs">
    <row h="title" valign="middle">{{ heading("Keepsake") }}</row>
    <text style="rules"><b>{{ prize.name }}.</b> {{ unstranded(prize.power) }}</text>
    <text style="aside" size="small" color="muted">The funniest keeps it, to use once.†</text>
  </column>
</row>
{% endmacro %}

{# How a quest ends. #}
{% macro ending(title, icon, width, fill) %}
<column style="ending-panel" w="{{ width }}" fill="{{ fill }}">
  <row gap="s" valign="middle">
    <art name="icon" of="{{ icon }}" color="accent" w="title" large="skip"/>
    {{ heading(title) }}
  </row>
  {{ caller() }}
</column>
{% endmacro %}

{% component heading(words) %}
<h2 style="quest-heading">{{ words }}</h2>
{% endcomponent %}
