{% extends "shared/screen.xml" %}

{% block left %}
<row gap="xl" grow="1">
  <column gap="s" valign="spread">
    {% for topic in ("test", "aspects") %}
    <column style="section">{{ topics.heading(topic) }}{{ topics.body(topic, "small") }}</column>
    {% endfor %}
  </column>
  <column gap="s" valign="spread">
    <column style="section">{{ topics.heading("wear") }}{{ topics.body("wear", "small") }}</column>
    <column style="section">{{ topics.heading("dark") }}{{ topics.body("dark", "small") }}</column>
    <column style="section" gap="xs">
      {{ parts.spot_heading("stop-harm", "Foes") }}
      {% for foe in foes %}{{ parts.rule(foe.name ~ ":", foe.text ~ ".", "small") }}{% endfor %}
    </column>
  </column>
</row>
{% endblock %}

{% block middle %}
{{ parts.spot_heading("event-cards", "The event deck", "The roller picks one choice, and makes every roll in it.") }}
<table widths="headline seal 7* 10* 11* 11*" zebra="tint">
  <head><th/><th>Who rolls</th>{% for suit in suits %}<th>{{ suit | title }}</th>{% endfor %}</head>
  {% for rank in card_ranks %}
  {% set events = events_of_rank(rank) %}
  <tr>
    <td style="screen-cell strong" size="lead">{{ rank }}{{ "*" if events[0].sub_boss }}</td>
    <td style="screen-cell">{{ events[0].roller }}</td>
    {% for event in events %}
    <td style="screen-cell">
      {% for choice in event.choices %}
      {% if not loop.first %}<b color="accent">or</b> {% endif %}{{ choice.short | replace(" ", "\u00a0") }}
      {% else %}
      <b>Fate</b>
      {% endfor %}
    </td>
    {% endfor %}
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
<row gap="l">
  <column style="section" gap="0" w="9*">
    {{ parts.spot_heading("fate", "Bad Fate", "d" ~ bad_fate | length ~ ", at a sub boss") }}
    {{ common.die_table(bad_fate, "screen-cell") }}
  </column>
  <column style="section" gap="0" w="8*">
    {{ parts.spot_heading("setback", "Escalate", "d" ~ escalate | length ~ ", villain or blunder") }}
    {{ common.die_table(escalate, "screen-cell") }}
  </column>
</row>
<flow cols="3" gap="s" fill="tint" pad="m l">
  {{ parts.rule("Fate.", fate, "small") }}
  {% for extra in extras %}{{ parts.rule(extra.name ~ ".", extra.text, "small") }}{% endfor %}
</flow>
{% endblock %}
