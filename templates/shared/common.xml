{# What every game's pages use: macros for words inside a <text>, and components for whole elements. #}

{% macro named(name, pronouns) %}<b>{{ name }}</b>{% if pronouns %} ({{ pronouns }}){% endif %}{% endmacro %}

{% macro page_span(first, last) %}{{ first if last >= first }}{{ "–" ~ last if last > first }}{% endmacro %}

{% macro imprint(seed) %}{{ "Seed " ~ seed ~ " · " if seed }}genkit {{ version }}{% endmacro %}

{# On a narrow page, the credit has a line to itself. #}
{% component footer(seed, dagger=true, is_narrow=false) %}
{% set credit = game.credit ~ (" † Our house rule." if dagger and game.credit else "") %}
<footer>
  {% set is_stacked = is_narrow and dagger %}
  {% if is_stacked %}<text style="fine solid" large="skip">{{ game.credit }}</text>{% endif %}
  <row gap="l" valign="bottom" large="skip">
    <text style="fine">{{ credit[game.credit | length:] if is_stacked else credit }}</text>
    <text style="fine" w="fit">{{ imprint(seed) }}</text>
  </row>
  <text style="fine" large="only" stroke="line" edges="t" pad="s 0 0">{{ credit }} {{ imprint(seed) }}</text>
</footer>
{% endcomponent %}

{% component dagger_note(words="† Our house rule.") %}
<text style="fine" align="center">{{ words }}</text>
{% endcomponent %}

{# A label, then its value or a line to write one on. #}
{% component write_in(label, value="", width="") %}
<row gap="s" valign="bottom" w="{{ width }}">
  <text style="label" w="fit" pad="0 0 xxs">{{ label }}</text>
  <text style="blank" size="lead" lines="1" field="{{ label if not value }}">{{ value }}</text>
</row>
{% endcomponent %}

{# A character's own `picture`, or else the art `name` that `of` seeds. A style or `w` gives its window. #}
{% macro likeness(picture, of, name="portrait", style="", w="") %}
<art name="{{ name }}" of="{{ of }}" src="{{ picture }}" style="{{ style }}"{% if w %} w="{{ w }}"{% endif %}/>
{% endmacro %}

{# Any game's character, for a page that all the games share. #}
{% macro face_of(c, width) %}
{{ likeness(c.picture, portrait_of(c) if portrait_of is defined else c.portrait, w=width) }}
{% endmacro %}

{# Whose sheet this is, and at what event. #}
{% component player(name, event) %}
{{ write_in("Player", name) }}
{# The slot, in brackets, moves to the next line whole. #}
{% set halves = (event or "").rsplit(" (", 1) %}
{% if event %}
<text style="fine" align="right">
  {{ halves[0] }} {{ "(" ~ halves[1] | replace(" ", "\u00a0") if halves[1:] }}
</text>
{% endif %}
{% endcomponent %}

{% component house_rules(broken) %}
{% if broken %}
<text style="small" stroke="ink" dash="xs" pad="s m">
  <b>House rules.</b> Allowed by the {{ game.gm_title }}, against the usual rules: {{ broken | join(" ") }}
</text>
{% endif %}
{% endcomponent %}

{# What `advance` recorded, for a character who wins things that have no numbers. #}
{% component winnings(lines, color="accent") %}
{% for line in lines %}
<text style="small" min="note"><b color="{{ color }}">{{ line.heading }}</b> {{ line.text }}</text>
{% endfor %}
{% endcomponent %}

{# The last line on a tent's outer side. #}
{% component played_by(name) %}
{% if name %}
<text size="title" min="body" lines="1"><span color="muted">Played by</span> <b>{{ name }}</b></text>
{% else %}
{{ write_in("Played by") }}
{% endif %}
{% endcomponent %}

{# The last line on a tent's inner side. #}
{% component tent_imprint(seed, broken) %}
<text style="fine">{{ "House rules · " if broken }}{{ imprint(seed) }}</text>
{% endcomponent %}

{# Use with call: the body is the step's text. #}
{% component step(number, style="") %}
<row gap="m" valign="top">
  <text style="badge">{{ number }}</text>
  <text style="{{ style }}" pad="xxs 0 0">{{ caller() }}</text>
</row>
{% endcomponent %}

{# A step of the evening, with its minutes and a spot drawing. Use with call: the body is its text. #}
{% component timed_step(minutes, title, drawing) %}
<row style="ruled" gap="l" valign="middle" pad="xs 0" grow="{{ 0 if large_print else 1 }}" keep="whole">
  <column style="step-minutes">
    <text style="number solid" size="title" color="accent">{{ minutes }}</text>
    <text style="fine solid" align="center">minutes</text>
  </column>
  <column gap="xxs"><h3>{{ title }}</h3><text style="rules">{{ caller() }}</text></column>
  <art name="spot" of="{{ drawing }}" style="step-picture"/>
</row>
{% endcomponent %}

{# Lines to write on, down to the foot of the page. #}
{% component notes(title="Notes") %}
<h2>{{ title }}</h2>
<lines style="notes"/>
{% endcomponent %}

{# A table of plain cells, whose first column is bold. #}
{% component listing(headings, rows, widths, size="body") %}
<table widths="{{ widths }}">
  {% if headings %}<head>{% for heading in headings %}<th>{{ heading }}</th>{% endfor %}</head>{% endif %}
  {% for row in rows %}
  <tr>{% for cell in row %}<td size="{{ size }}" style="{{ 'strong' if loop.first }}">{{ cell }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% endcomponent %}

{# Squares to cut out. Use with call: the body is the tokens, each a <column style="token">. #}
{% component tokens(title, across) %}
<h2>{{ title }}</h2>
<grid cols="{{ across }}" gap="0">{{ caller() }}</grid>
{% endcomponent %}
