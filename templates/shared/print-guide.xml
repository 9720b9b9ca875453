{# For whoever prints a convention: each file's stock and contents, and what to do with it after. #}
{% import "shared/common.xml" as common %}
{% import "shared/seating-parts.xml" as seating %}
{% set longest = files | map(attribute="parts") | map("length") | max %}
{% set is_short = not large_print and files | length < 3 and longest < 12 %}

{% macro order_for(line) %}
<column gap="s">
  <row style="panel" radius="l" gap="l" pad="l" valign="middle">
    <image src="art/{{ 'card' if 'card' in line.stock else 'paper' }}-stack.svg" w="seal" large="skip"/>
    <column gap="xxs">
      <row gap="m" valign="middle">
        <ticks w="fit" cell="subhead" fill="paper" stroke="accent"/><h2 lines="1">{{ line.file }}</h2>
      </row>
      <text style="strong solid" size="headline" color="accent">{{ line.sheets | counted("sheet") }}</text>
      <text><b>{{ line.stock }}</b></text>
      <text>{{ line.pages | counted("page") }}, {{ line.sides }}</text>
    </column>
  </row>
  {% if line.parts %}
  <table widths="seal *">
    <head><th>Pages</th><th>What</th></head>
    {% for part in line.parts %}
    <tr>
      <td style="strong snug">{{ common.page_span(part.first, part.last) }}</td><td style="snug">{{ part.title }}</td>
    </tr>
    {% endfor %}
  </table>
  {% endif %}
</column>
{% endmacro %}

{% component task(number, name) %}
<column style="panel" radius="l" pad="l" gap="xs">
  <row gap="m" valign="middle"><text style="badge">{{ number }}</text><h3 color="accent">{{ name }}</h3></row>
  <text>{{ caller() }}</text>
</column>
{% endcomponent %}

<page zoom="{{ 1.1 if is_short else 1 }}" gap="l">
  {{ seating.heading("Order sheet: what to print on what", [event, date] | select | join(" · "), 22) }}
  <continued><h2>Order sheet, continued</h2></continued>
  {% block body %}
  {% if warnings %}
  <column fill="#fff4d6" radius="l" pad="m l" gap="xs">
    <h2 color="ink">Check before you print</h2>
    {% for warning in warnings %}<text>{{ warning }}</text>{% endfor %}
    {% if more %}<text><b>{{ more }} more</b> are on the front desk’s pages.</text>{% endif %}
  </column>
  {% endif %}
  <text>
    Print <b>each file once, at 100% (actual size)</b>, never “fit to page”. Colour is nice, but black and white works.
  </text>
  <grid cols="{{ 1 if large_print else 2 }}" gap="l">{% for line in files %}{{ order_for(line) }}{% endfor %}</grid>
  <h2 pad="m 0 0">After printing</h2>
  <grid cols="{{ 1 if large_print else 2 }}" gap="l">
    {% call task(1, "Sort") %}
      Split the paper at each cover, and the card at each sign. Clip a table’s two piles together; do not staple.
    {% endcall %}
    {% call task(2, "Cut and fold") %}
      Cut along dashes and at crosses; fold signs and tents on the dots. Badges and schedules are in order of name.
    {% endcall %}
    {% call task(3, "Share") %}
      Keep the shared sets at the front desk. There are enough for the busiest slot, so collect them after each.
    {% endcall %}
    {% call task(4, "If a list changes") %}
      Run genkit again into the same folder, and print <b>changes.pdf</b>.
    {% endcall %}
  </grid>
  {% if is_short %}<h2 pad="m 0 0">Notes</h2><lines style="notes" count="1"/>{% endif %}
  {% endblock %}
  {{ common.footer(seed, false) }}
</page>
