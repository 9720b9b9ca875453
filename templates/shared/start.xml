{# The page after a kit's cover. A game fills `needs` and `steps`. #}
{% extends "shared/handout.xml" %}
{% set title = "Start here" %}
{% set dagger = false %}
{% set subtitle = "A three-hour game for " ~ party | length | counted("player") ~ "." %}
{% set zoom = 1.15 %}

{% component to_do() %}
<row gap="m" valign="top"><ticks cell="small" w="fit" pad="xxs 0 0"/><text style="rules">{{ caller() }}</text></row>
{% endcomponent %}

{% block body %}
<row gap="xxl" pad="xs 0">
  <column style="section" w="5*">
    <h2>Hand out the paper</h2>
    <table widths="spot 5* 5*" zebra="tint">
      <head><th>PDF pages</th><th>What</th><th>For whom</th></head>
      {% for part in contents %}
      <tr>
        <td style="strong" size="small">{{ common.page_span(part.first, part.last) }}</td>
        <td size="small">{{ part.title }}</td>
        <td size="small">{{ part.purpose }}</td>
      </tr>
      {% endfor %}
    </table>
  </column>
  <column style="section" w="3*" gap="xs">
    <h2>Cut out and bring</h2>
    <text style="label">Cards: cut at the crosses</text>
    {% for deck in decks %}{% call to_do() %}{{ deck.title }} ({{ deck.cards }}){% endcall %}{% endfor %}
    <text style="label" pad="s 0 0">Cut on dashes, fold on dots</text>
    {% call to_do() %}Tents and tokens{% endcall %}
    <text style="label" pad="s 0 0">Bring</text>
    {% call to_do() %}Pencils, an eraser and {% block needs %}{% endblock %}.{% endcall %}
  </column>
</row>
<column gap="0" grow="1">
  <h2>Run the game</h2>
  {% block steps %}{% endblock %}
</column>
{% endblock %}
