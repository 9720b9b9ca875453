{% import "shared/common.xml" as common %}
{% import "shared/seating-parts.xml" as seating %}
{% set is_short = not large_print and files | map(attribute="parts") | map("length") | max < 12 %}
<page zoom="{{ 1.15 if is_short else 1 }}" gap="l">
  {{ seating.heading("Order sheet: what to print on what", [event, date] | select | join(" · "), 22) }}
  <continued><h2>Order sheet, continued</h2></continued>
  {% block body %}
  {% if warnings %}
  <column stroke="ink" line="medium" radius="s" pad="m l" gap="xs">
    <h2>Check before you print</h2>
    {% for warning in warnings %}<text style="lead">{{ warning }}</text>{% endfor %}
    {% if more %}<text style="lead"><b>{{ more }} more</b> are on the front desk’s pages.</text>{% endif %}
  </column>
  {% endif %}
  <text style="lead">
    Print <b>each file once, at 100% (actual size)</b>, never “fit to page”. Colour is nice, but black and white works.
  </text>
  <table widths="8* 6* 8* 3* 3*">
    {{ seating.table_head(("File", "On", "Sides", "Pages", "Sheets")) }}
    {% for line in files %}
    <tr>
      <td style="strong" size="lead">{{ line.file }}</td>
      {% for cell in (line.stock, line.sides, line.pages, line.sheets) %}<td size="lead">{{ cell }}</td>{% endfor %}
    </tr>
    {% endfor %}
  </table>
  <grid gap="xl">
    {% for line in files if line.parts %}
    <column gap="xs">
      <h3 color="accent">Inside {{ line.file }}</h3>
      <table widths="spot *" zebra="tint">
        {% for part in line.parts %}
        <tr>
          <td style="strong snug" size="small">{{ common.page_span(part.first, part.last) }}</td>
          <td style="snug" size="small">{{ part.title }}</td>
        </tr>
        {% endfor %}
      </table>
    </column>
    {% endfor %}
  </grid>
  <h2>After printing</h2>
  {% call common.step(1, "rules") %}
    <b>Split the paper at each cover, and the card at each sign.</b> Clip a table’s two piles together; do not staple.
  {% endcall %}
  {% call common.step(2, "rules") %}
    <b>Cut along dashes and at crosses; fold signs and tents on the dots.</b>
    Badges and schedules are in order of name.
  {% endcall %}
  {% call common.step(3, "rules") %}
    <b>Keep the shared sets at the front desk.</b> There are enough for the busiest slot, so collect them after each.
  {% endcall %}
  {% call common.step(4, "rules") %}
    <b>If a list changes,</b> run genkit again into the same folder, and print <b>changes.pdf</b>.
  {% endcall %}
  {{ common.notes() if is_short }}
  {% endblock %}
  {{ common.footer(seed, false) }}
</page>
