{# A place for each answer that `advance` asks for. The questions are in each game's advance.py. #}
{% extends "shared/handout.xml" %}
{% set title = "After the game" %}
{% set subtitle = "Fill it in, then run: genkit advance party.json" %}
{% set dagger = false %}

{% component asked(question) %}
<text style="strong solid" size="lead" color="accent">{{ question.label }}</text>
<text style="small tight" size="note">{{ question.help }}</text>
{% endcomponent %}

{% component seat(number, name, player) %}
<row gap="s" valign="middle">
  <text style="badge" large="skip">{{ number }}</text>
  <text style="strong tight {{ 'blank' if not name }}" min="note" lines="2" field="{{ 'Name' if not name }}">
    {{ name }}
  </text>
</row>
{% if player %}<text style="small tight" size="note" color="muted">{{ player }}</text>{% endif %}
{% endcomponent %}

{% component answer(label) %}<column stroke="line" line="hair" edges="l" field="{{ label }}"/>{% endcomponent %}

{% block body %}
{% if rewards %}
<text style="small" fill="tint" pad="m l"><b>To be won today:</b> {{ rewards | join(" · ") }}</text>
{% endif %}
{% if large_print %}
{% for question in questions %}<text><b>{{ question.label }}.</b> {{ question.help }}</text>{% endfor %}
{% for number, c, player in seats %}
<h2>{{ number }}. {{ c.name if c }}{{ " (" ~ player ~ ")" if player }}</h2>
{% for question in questions %}
<row gap="m"><text w="fit">{{ question.label }}</text><text style="blank" field="{{ question.label }}"/></row>
{% endfor %}
{% endfor %}
{% elif questions | length > game.table_size %}
{# Many questions run down the page, and a few across it. #}
<column gap="0" grow="1">
  <row gap="0" stroke="ink" edges="b" valign="middle" keep="next">
    <column w="figure"/>
    {% for number, c, player in seats %}
    <column pad="s xs" gap="xs">{{ seat(number, c.name if c else "", player) }}</column>
    {% endfor %}
  </row>
  {% for question in questions %}
  {% if question.stage %}
  <text style="label" color="ink" fill="tint" pad="xs s" keep="next">{{ question.stage }}</text>
  {% endif %}
  <row style="ruled" gap="0" grow="{{ 3 if question.kind == 'names' else 1 }}" keep="whole">
    <column w="figure" gap="xs" pad="s s s 0" valign="middle">{{ asked(question) }}</column>
    {% for _ in seats %}{{ answer(question.label) }}{% endfor %}
  </row>
  {% endfor %}
</column>
{% else %}
<column gap="0">
  <row gap="0" stroke="ink" edges="b" keep="next">
    <column w="figure"/>
    {% for question in questions %}<column gap="xs" pad="s m">{{ asked(question) }}</column>{% endfor %}
  </row>
  {% for number, c, player in seats %}
  <row style="ruled" gap="0" h="seal" keep="whole">
    <column w="figure" pad="m s m 0" gap="s" valign="middle">
      {{ common.face_of(c, "seal" if seats | length < 5 else "spot") if c }}
      {{ seat(number, c.name if c else "", player) }}
    </column>
    {% for question in questions %}{{ answer(question.label) }}{% endfor %}
  </row>
  {% endfor %}
</column>
{{ common.notes("Loose ends, for next time") }}
{% endif %}
{% endblock %}
