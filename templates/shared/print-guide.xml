{% extends "shared/handout.xml" %}
{% set title = "What to print on what" %}
{% set subtitle = [event, date] | select | join(" · ") %}
{% set file_widths = "13* 9* 6* 44 44" if large_print else "8* 6* 11* 40 40" %}
{% block body %}
{% if warnings %}
<column stroke="ink" line="medium" radius="s" pad="m l" gap="s">
  <h2>Check before you print</h2>
  {% for warning in warnings[:8] %}<text size="lead">{{ warning }}</text>{% endfor %}
  {% if warnings[8:] %}
  <text size="lead"><b>{{ warnings[8:] | length }} more</b> are with the seating by name.</text>
  {% endif %}
</column>
{% endif %}
<text style="lead">
  Print everything at <b>100% (actual size)</b>, never “fit to page”. Colour is nice, but black and white works.
</text>
{{ common.listing(("File", "On", "Sides", "Pages", "Copies"), files, file_widths, "lead") }}

<h2>Inside all.pdf</h2>
<table widths="90 *">
  <head><th>Pages</th><th>What</th></head>
  {% for section in sections %}
  <tr>
    <td style="strong" size="lead">{{ common.page_span(section.first, section.last) }}</td>
    <td size="lead">{{ section.title }}</td>
  </tr>
  {% endfor %}
</table>

<h2>After printing</h2>
{% call common.step(1) %}
  <b>Split the stack at each cover,</b> which has the table’s name in large type. Clip each packet; do not staple it.
{% endcall %}
{% call common.step(2) %}
  <b>Cut along dashed lines</b> to part half-page sheets and name tents. Tents fold on the dots.
{% endcall %}
{% call common.step(3) %}
  <b>Cut the decks at the crosses.</b> The copies are enough for the busiest slot, so collect them after each.
{% endcall %}
{% call common.step(4) %}<b>Post the seating by table,</b> and give the seating by name to the front desk.{% endcall %}
<text style="panel rules" large="skip">
  The folder <b>tables</b> holds the same packets one file each, for reprints. If the list changes, run genkit again
  into the same folder and print only <b>changes.pdf</b>.
</text>
{{ common.notes() if not large_print and warnings | length < 4 }}
{% endblock %}
