{% extends "shared/handout.xml" %}
{% set title = "Standees" %}
{% set subtitle = "Print on card. Each piece stands by itself, with no glue." %}
{% set dagger = false %}
{# In points: what the banner, steps and margins leave, the gap between pieces, and the white inside a cut. #}
{% set frame = 290 if large_print else 250 if face.is_tight else 190 %}
{% set page_width, page_height = face.width - 64, face.height - frame %}
{% set gap, trim = 4, 4 %}
{% set row_height = (page_height + gap) / cutouts.deep - gap %}

{% macro picture(piece, shape) %}
{% set scene = "%s|%.2f" % (file.showdown.ground, shape) %}
{% if piece.hunter %}
<art name="standee" of="{{ scene_of(scene, [piece.hunter.portrait]) }}" src="{{ piece.hunter.picture }}"
     fit="cover" grow="1"/>
{% elif piece.enemy %}
{% set numbers = enemy_numbers(piece.enemy) %}
<art name="enemy-standee" of="{{ numbers.picture }}|{{ scene }}" src="{{ numbers.file }}" fit="cover" grow="1"/>
{% else %}
<art name="objective-standee" of="{{ piece.subject }}|{{ scene }}" fit="cover" grow="1"/>
{% endif %}
{% endmacro %}

{# A standee must suit a square of the map, so in large print it has room only for a short label. #}
{% macro side(piece, width, height, is_villain) %}
{% set band = 26 if large_print else (20 if piece.is_tent else 28) if is_villain else 16 if piece.is_tent else 18 %}
{% set short = "Boss" if is_villain else piece.name[:3 if width > 50 else 2] if piece.hunter else "" %}
{% set name = short if large_print else piece.name %}
{% set number = piece.number %}
{% set is_badged = number and name and not piece.is_tent %}
{% set color = piece.hunter.accent if piece.hunter else "accent" if is_villain else "ink" if piece.enemy else "muted" %}
{# All is in layers, so that no name can change the size of a piece. #}
<column pad="{{ height | round(1) }} 0 0" grow="1" clip="true">
  <layer pad="0 0 {{ band }}">{{ picture(piece, (height - band) / width) }}</layer>
  {% if is_badged %}
  <layer align="right">
    <text style="standee-number" size="subhead" fill="{{ color }}" pad="0 xs">{{ number }}</text>
  </layer>
  {% endif %}
  <layer valign="bottom">
    <row gap="0" h="{{ band }}" fill="{{ color }}" valign="middle" align="center">
      {% if number and not is_badged %}<text style="standee-number" size="subhead">{{ number }}</text>{% endif %}
      {% if name %}
      <text style="standee-name" size="{{ 'subhead' if is_villain else 'note' }}" lines="2">{{ name }}</text>
      {% endif %}
    </row>
  </layer>
</column>
{% endmacro %}

{% macro standee(piece, width, height, is_villain=false) %}
{% set across, down = width - trim, height - trim %}
<column style="standee" w="{{ width | round(1) }}*">
  {% if piece.is_tent %}
  {% set drawn = side(piece, across, down / 2 - 2, is_villain) %}
  <column gap="0" grow="1" fill="ink">
    <column style="standee-fold" edges="b" pad="0 0 xs"><column gap="0" turned="true">{{ drawn }}</column></column>
    <column gap="0" grow="1" pad="xs 0 0">{{ drawn }}</column>
  </column>
  {% else %}
  {% set drawn = side(piece, across / 2 - 2, down, is_villain) %}
  <row gap="0" grow="1" fill="ink">
    <column style="standee-fold" edges="r" pad="0 xs 0 0">{{ drawn }}</column>
    <column gap="0" pad="0 0 0 xs">{{ drawn }}</column>
  </row>
  {% endif %}
</column>
{% endmacro %}

{% macro rank(pieces, width) %}
{% set unit = (width - gap * (pieces | length - 1)) / pieces | sum(attribute="share") %}
<row gap="s" grow="1" keep="whole">
  {% for piece in pieces %}{{ standee(piece, unit * piece.share, row_height) }}{% endfor %}
</row>
{% endmacro %}

{% block body %}
{% set villain_width = (page_width - gap) * cutouts.villain_width %}
{% set beside = page_width - gap - villain_width %}
<column gap="s">
  <row gap="s">
    {{ standee(cutouts.villain, villain_width, 2 * row_height + gap, true) }}
    <column gap="s" w="{{ beside | round(1) }}*">
      {% for pieces in cutouts.rows[:2] %}{{ rank(pieces, beside) }}{% endfor %}
    </column>
  </row>
  {% for pieces in cutouts.rows[2:] %}{{ rank(pieces, page_width) }}{% endfor %}
  <row gap="l" pad="xs 0 0">
    {% for step, lead, words in (
      ("cut", "Cut", "round the dashes. Use a spare for a new enemy or ally."),
      ("fold", "Fold", "back along the dots, with the pictures outwards."),
      ("stand", "Stand", "it like a book or a tent. It is on the square beneath its fold."),
    ) %}
    <row gap="m" valign="middle">
      <art name="standee-step" of="{{ step }}" w="spot" color="accent" large="skip"/>
      <text style="small tight"><b>{{ lead }}</b> {{ words }}</text>
    </row>
    {% endfor %}
  </row>
</column>
{% endblock %}
