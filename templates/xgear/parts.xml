{# Components that several xGear pages use. #}
{% import "xgear/cover-parts.xml" as cover %}

{# The logotype, or the title that a pack gave the game. #}
{% component game_title(height) %}
{% if game.title == cover.logotype_says %}
<art name="logotype" h="{{ height }}" color="ink" align="left"/>
{% else %}
<text font="display" size="heading" lines="1">{{ game.title }}</text>
{% endif %}
{% endcomponent %}

{% component corners(turn) %}
<row>
  <art name="shape" of="corner {{ turn }}" w="heading"/>
  <space/>
  <art name="shape" of="corner mirrored {{ turn }}" w="heading"/>
</row>
{% endcomponent %}

{# The double rule round a page. #}
{% component frame(inset="xxl") %}
<layer pad="{{ inset }}">
  <column style="frame">
    <column stroke="ink" line="hair" grow="1">
      {{ corners("") }}<space grow="1"/>{{ corners("upended") }}
    </column>
  </column>
</layer>
{% endcomponent %}

{# One of our drawings, or a pack's file. #}
{% component picture(kind, of, style, color="ink") %}
{% if is_file(of) %}
<image src="{{ of }}" style="{{ style }}"/>
{% else %}
<art name="{{ kind }}" of="{{ of }}" style="{{ style }}" color="{{ color }}"/>
{% endif %}
{% endcomponent %}

{# `item` is a gear_row. #}
{% component item_art(item, style, color="ink") %}
{{ picture("item", item_picture(item.name, item.art, item.aspects | map("first")), style, color) }}
{% endcomponent %}

{% component seal(name, style) %}{{ picture("seal", seal_picture(name), style, "accent") }}{% endcomponent %}

{# A number in its shape, or room to write one. Both are layers, so that large print keeps them centred. #}
{% component shaped(shape, number, style, size="title", field="") %}
<column style="{{ style }}" field="{{ field }}">
  <layer><art name="shape" of="{{ shape }}" style="stretch"/></layer>
  <layer style="in-{{ shape }}" align="center" valign="middle">
    <text style="number solid" size="{{ size }}" w="fit">{{ number if number is not none }}</text>
  </layer>
</column>
{% endcomponent %}

{# The number to roll. A red die is better than Poor gear's, and a small one has no facets. #}
{% component die(roll, is_strong, style, size) %}
{% set room = "big-die" if large_print else style %}
{% set shape = "die" if size == "xxl" else "hex" %}
{{ shaped("strong-" ~ shape if is_strong else shape, roll, room, size, "" if roll else "Roll") }}
{% endcomponent %}

{% component ribbon_ends() %}
<layer valign="bottom">
  <row>
    <art name="shape" of="ribbon-end" style="ribbon-end"/>
    <space/>
    <art name="shape" of="ribbon-end mirrored" style="ribbon-end"/>
  </row>
</layer>
{% endcomponent %}

{# Use with call: the body lies on a ribbon. #}
{% component ribbon() %}
<column style="ribbon-middle">
  {{ ribbon_ends() }}
  <column style="ribbon">{{ caller() }}</column>
</column>
{% endcomponent %}

{% component banner(title, subtitle="") %}
{{ frame() }}
<row gap="l" valign="bottom" stroke="ink" line="medium" edges="b">
  <column pad="0 0 s">
    <row pad="0 0 0 xs">{{ game_title("heading") }}</row>
    <h1>{{ title }}</h1>
    <text style="aside" color="muted">{{ subtitle }}</text>
  </column>
  <logo h="spot"/>
  <art name="skyline" of="{{ title }}" w="scene" large="skip"/>
</row>
{% endcomponent %}

{% component heading(title, note="") %}
<row style="ledger" gap="l" valign="bottom" keep="next">
  <h2 w="fit">{{ title }}</h2>
  <text style="small" color="muted" align="right" pad="0 0 xs">{{ note }}</text>
</row>
{% endcomponent %}

{# A heading in white, on a band across its column. #}
{% component bar(title, note="", fill="ink") %}
<row style="bar" fill="{{ fill }}">
  <h2 color="paper" w="{{ 'fit' if note else '*' }}">{{ title }}</h2>
  {% if note %}<text style="small" color="paper" align="right">{{ note }}</text>{% endif %}
</row>
{% endcomponent %}

{% component numbered(number, title) %}
<row gap="m" valign="middle" keep="next">
  <text style="badge" fill="accent" w="title">{{ number }}</text>
  <h2 color="ink" size="subhead" min="small" lines="1">{{ title }}</h2>
</row>
{% endcomponent %}

{% component icon(aspect, size="subhead", color="ink") %}
<art name="aspect" of="{{ aspect }}" w="{{ size }}" color="{{ color }}"/>
{% endcomponent %}

{# An Aspect's number to roll, over its name. #}
{% component target_tile(aspect, roll, is_strong, style, size, label_size) %}
<column align="center" gap="xxs">
  {{ die(roll, is_strong, style, size) }}
  <row gap="xs" align="center" valign="middle">
    {{ icon(aspect, label_size, "accent") }}
    <text style="strong solid" size="{{ label_size }}" w="fit">{{ short_labels[aspect] }}</text>
  </row>
</column>
{% endcomponent %}

{% component spot(name, style) %}<art name="spot" of="{{ name }}" style="{{ style }}" color="ink"/>{% endcomponent %}

{# A scene that takes what room a booklet's page has left. #}
{% component tailpiece(name) %}<art name="scene" of="{{ name }}" style="plate"/>{% endcomponent %}

{% component read_aloud(words, size="body") %}
<text style="read-aloud" font="{{ 'narrow-italic' if size == 'small' else 'body-italic' }}" size="{{ size }}">
  {{ words }}
</text>
{% endcomponent %}

{# A paragraph of rules that starts with its name. #}
{% component rule(name, words, size="body") %}
<text style="rules" size="{{ size }}"><b>{{ name }}</b> {{ words }}</text>
{% endcomponent %}

{# An item in words, inside a <text>. #}
{% macro item_line(item) %}
{% set kind = gear_row(item).kind %}
<b>{{ item.name }}</b> ({{ kind.words }}, {{ kind.size }}). {{ item.line }} {{ item.flair }}
{% endmacro %}
