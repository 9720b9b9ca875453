{# Pieces that every game's pages use. #}

{% macro footer(seed, dagger=true) %}
{% set credit = game.credit ~ (" † Our house rule." if dagger and game.credit else "") %}
{% set imprint = ("Seed " ~ seed ~ " · " if seed else "") ~ "genkit " ~ version %}
<footer>
  <row gap="10" valign="bottom" large="skip"><text style="fine" size="7">{{ credit }}</text><text style="fine" size="7" w="fit">{{ imprint }}</text></row>
  <text style="fine" large="only" stroke="line" edges="t" pad="4 0 0">{{ credit }} {{ imprint }}</text>
</footer>
{% endmacro %}

{# A label, then its value or a line to write one on. #}
{% macro write_in(label, value="", width="") %}
<row gap="4" valign="bottom" w="{{ width }}">
  <text style="label" w="fit" pad="0 0 1.5">{{ label }}</text>
  <text style="blank" size="11" lines="1" field="{{ '' if value else label }}">{{ value }}</text>
</row>
{% endmacro %}

{% macro house_rules(broken) %}
{% if broken %}
<text style="small" stroke="ink" dash="2" pad="3 6"><b>House rules.</b> Allowed by the {{ game.gm_title }}, against the usual rules: {{ broken | join(" ") }}</text>
{% endif %}
{% endmacro %}

{# Use with call: the body is the step's text. #}
{% macro step(number, style="") %}
<row gap="6" valign="top"><text style="badge">{{ number }}</text><text style="{{ style }}" pad="1.5 0 0">{{ caller() }}</text></row>
{% endmacro %}

{# A table of plain cells, whose first column is bold. #}
{% macro listing(headings, rows, widths, size=10) %}
<table widths="{{ widths }}">
  {% if headings %}<head>{% for heading in headings %}<th>{{ heading }}</th>{% endfor %}</head>{% endif %}
  {% for row in rows %}
  <tr>{% for cell in row %}<td size="{{ size }}" style="{{ 'strong' if loop.first }}">{{ cell }}</td>{% endfor %}</tr>
  {% endfor %}
</table>
{% endmacro %}

{# A table to roll on, of (name, text) pairs. #}
{% macro die_table(rows, size=9.5) %}
<table widths="18 *">
  {% for name, text in rows %}
  <tr><td style="strong" size="{{ size }}">{{ loop.index }}</td><td size="{{ size }}"><b>{{ name }}.</b> {{ text }}</td></tr>
  {% endfor %}
</table>
{% endmacro %}

{# Squares to cut out. Use with call: the body is one token. #}
{% macro tokens(title, count, across, height) %}
<h2>{{ title }}</h2>
<grid cols="{{ across }}" gap="0">
  {% for number in range(count) %}
  <column h="{{ height }}" stroke="line" dash="3" line="0.5" pad="5" gap="2" align="center" valign="middle">{{ caller(number) }}</column>
  {% endfor %}
</grid>
{% endmacro %}
