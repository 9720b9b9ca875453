{% import "shared/common.xml" as common %}
<page style="calibration">
  <layer align="center" valign="middle" pad="{{ target.margins | join(' ') }}">
    <art name="{{ 'cross' if side == 'front' else 'ladders' }}" w="{{ target.width }}" h="{{ target.height }}"/>
  </layer>
  {% if side == "front" %}
  <h1 color="accent">Side 1: is the scale right?</h1>
  {% call common.step(1) %}
    Print both pages on one sheet of thin paper, <b>two-sided, flipping on the {{ flip }} edge,</b>
    at 100% (actual size).
  {% endcall %}
  {% call common.step(2) %}
    Lay a real ruler on the rulers below. If <b>15 cm</b> or <b>6 in</b> is out by more than a millimetre,
    turn off “fit to page” and print again. A line that measures 14.4 cm was printed at 96%.
  {% endcall %}
  {% call common.step(3) %}Turn the sheet over.{% endcall %}
  <space grow="1"/>
  <art name="ruler" of="cm" style="ruler"/>
  <space h="l"/>
  <art name="ruler" of="in" style="ruler"/>
  <space h="xl"/>
  {% else %}
  <h1 color="accent">Side 2: do the backs line up?</h1>
  {% call common.step(4) %}
    Hold this side towards you against a light. The big cross on side 1 shows through.
  {% endcall %}
  {% call common.step(5) %}
    Find the <b>X</b> mark that lies on the cross’s upright line, and the <b>Y</b> mark that lies on its level line.
  {% endcall %}
  {% call common.step(6) %}
    Those two numbers are millimetres.
    {% if target.is_shifted %}
    This side already has the offset {{ offset }}: add them to it. If both are 0, it is right.
    {% else %}
    If both are 0, your printer needs no offset.
    {% endif %}
  {% endcall %}
  <space grow="1"/>
  <row gap="xxl">{{ common.write_in("X") }}{{ common.write_in("Y") }}{{ common.write_in("Printer", width="3*") }}</row>
  <text style="panel">
    For X 1.5 and Y −1, add <b>--offset 1.5mm,-1mm</b> to a two-sided deck, or put <b>offset = "1.5mm,-1mm"</b>
    in genkit.toml. Decks whose pages lie on their side need their own reading, from
    <b>genkit calibrate --landscape</b>.
  </text>
  {% endif %}
  {{ common.footer("") }}
</page>
