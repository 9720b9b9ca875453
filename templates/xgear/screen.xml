{% extends "shared/screen.xml" %}
{% import "xgear/referee-parts.xml" as referee %}

{# Each choice is a chip of signs. #}
{% component chips(event) %}
<row style="chips">
  {% for choice in event.choices %}
  {% if not loop.first %}<text style="fine solid" w="fit">or</text>{% endif %}
  <row style="chip">
    {% for aspect in choice.aspects %}{{ parts.icon(aspect, "lead", "accent") }}{% endfor %}
  </row>
  {% else %}
  <text style="small strong">Fate</text>
  {% endfor %}
</row>
{% endcomponent %}

{% component extra(name, words) %}
<text style="prop-text" keep="whole"><b color="accent">{{ name }}.</b> {{ words }}</text>
{% endcomponent %}

{% block left %}
<row gap="xl" grow="1">
  <column gap="s" valign="spread">
    {{ parts.bar(topics.titles["test"]) }}{{ topics.body("test", "small", true) }}
  </column>
  <column gap="xs" valign="spread">
    {{ parts.bar(topics.titles["aspects"]) }}{{ topics.aspect_rows("prop-text", "heading") }}
  </column>
</row>
<row gap="xl" pad="m 0 s">
  {% for topic in ("wear", "dark") %}
  <column style="section">{{ parts.bar(topics.titles[topic]) }}{{ topics.body(topic, "prop-text") }}</column>
  {% endfor %}
</row>
<column stroke="ink" edges="t" pad="s 0 0">{{ referee.foe_tiles(4) }}</column>
{% endblock %}

{% block middle %}
{{ parts.bar("The event deck", "The roller picks one box, and makes every roll in it") }}
{{ referee.legend("subhead") }}
<table widths="headline 76 5* 7* 7* 7*" zebra="tint">
  <head><th/><th>Who rolls</th>{% for suit in suits %}{{ referee.suit_heading(suit, false) }}{% endfor %}</head>
  {% for rank in card_ranks %}
  {% set events = events_of_rank(rank) %}
  <tr>
    <td style="screen-cell strong" size="lead">{{ rank }}{{ "*" if events[0].sub_boss }}</td>
    <td style="screen-cell" lines="1" min="note">{{ events[0].roller }}</td>
    {% for event in events %}{{ chips(event) }}{% endfor %}
  </tr>
  {% endfor %}
</table>
<text style="small">
  <b>* A sub boss,</b> in
  {% for district in districts if boss_ranks(district) %}
  {{ district }} on {{ boss_ranks(district) | listed("or") }}{{ "." if loop.last else ";" }}
  {% endfor %}
</text>
{% endblock %}

{% block right %}
<row gap="xl" grow="1" pad="0 0 xs">
  {{ referee.results(bad_fate, "Bad Fate", "at a sub boss", "accent", "note") }}
  {{ referee.results(escalate, "Escalate", "for a villain or a blunder", "accent", "note") }}
</row>
{{ parts.bar("Extras and Fate") }}
<grid cols="3" gap="m">
  {% for each in extras if each.text | length < 90 %}{{ extra(each.name, each.text) }}{% endfor %}
  {% for each in extras if each.text | length >= 90 %}{{ extra(each.name, each.text) }}{% endfor %}
  {{ extra("Fate", fate) }}
</grid>
{% endblock %}
