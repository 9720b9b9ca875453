{# A place for each answer that `advance` asks for. The questions are in each game's advance.py. #}
{% extends "shared/handout.xml" %}
{% import game.key ~ "/kit-parts.xml" as kit %}
{% set title = "After the game" %}
{% set subtitle = "What did each of you win and lose?" %}
{% set dagger = false %}

{% component asked(question) %}
<text style="strong solid question-name" color="accent">{{ question.label }}</text>
<text style="small tight" size="note">{{ kit.helps.get(question.key, question.help) }}</text>
{% endcomponent %}

{% component seat(number, name, player) %}
<row gap="s" valign="middle">
  <text style="badge" large="skip">{{ number }}</text>
  <text style="strong tight seat-name {{ 'blank' if not name }}" min="note" lines="2" field="{{ 'Name' if not name }}">
    {{ name }}
  </text>
</row>
{% if player %}<text style="small tight" size="note" color="muted">{{ player }}</text>{% endif %}
{% endcomponent %}

{% component answer(question) %}
<column pad="xs" valign="middle" align="center">
  {% if question.key in kit.shapes %}
  {{ kit.shape(question.key, question.label) }}
  {% else %}
  <column style="answer-box" radius="{{ kit.corner }}" field="{{ question.label }}"/>
  {% endif %}
</column>
{% endcomponent %}

{% block body %}
{% if rewards and kit.prizes is defined %}
{{ kit.prizes(rewards) }}
{% elif rewards %}
<text style="small" fill="tint" radius="{{ kit.corner }}" pad="m l">
  <b>To be won today:</b> {{ rewards | join(" · ") }}
</text>
{% endif %}
{% if large_print %}
{% for question in questions %}
{% if question.stage %}<h3>{{ question.stage }}</h3>{% endif %}
<text><b>{{ question.label }}.</b> {{ kit.helps.get(question.key, question.help) }}</text>
{% endfor %}
{% for number, c, player in seats %}
<column gap="s" keep="whole">
  {% if c %}
  <h2>{{ number }}. {{ c.name }}{{ " (" ~ player ~ ")" if player }}</h2>
  {% else %}
  <row gap="m" valign="bottom">
    <h2 w="fit">{{ number }}. Name</h2><text style="blank" field="Name"/>
    <text style="fine outline" fill="tint" w="figure" h="seal" valign="bottom" align="center">Your face</text>
  </row>
  {% endif %}
  {% for question in questions %}
  <row gap="m"><text w="fit">{{ question.label }}</text><text style="blank" field="{{ question.label }}"/></row>
  {% endfor %}
</column>
{% endfor %}
<h2>Loose ends, for next time</h2>
<lines count="2" field="Notes"/>
{% elif questions | length > game.table_size %}
{# Many questions run down the page, and a few across it. #}
{% for some in seats | batch(3 if face.is_tight else seats | length) %}
{% if not loop.first %}<break/><text style="label">{{ title }}, continued</text>{% endif %}
<table widths="figure{{ ' *' * some | length }}" grow="1">
  <head>
    <th/>
    {% for number, c, player in some %}
    <column pad="s xs" gap="xs" valign="bottom">
      {% if c and not face.is_tight %}<row align="center">{{ common.face_of(c, "spot") }}</row>{% endif %}
      {{ seat(number, c.name if c else "", player) }}
    </column>
    {% endfor %}
  </head>
  {% for question in questions %}
  {% if question.stage %}
  <tr fill="tint" keep="next">
    <td style="label" color="ink" pad="xs s">{{ question.stage }}</td>{% for _ in some %}<td pad="0"/>{% endfor %}
  </tr>
  {% endif %}
  <tr stroke="none" grow="{{ 0 if question.key in kit.shapes else 3 if question.kind == 'names' else 1 }}">
    <column w="figure" gap="xxs" pad="xs s xs 0" valign="middle">{{ asked(question) }}</column>
    {% for _ in some %}{{ answer(question) }}{% endfor %}
  </tr>
  {% endfor %}
</table>
{% endfor %}
{% else %}
{# On half a page, a name needs more room than a column at the side has. #}
{% set has_side = not face.is_tight %}
<table widths="{{ 'sign' if has_side }}{{ ' *' * questions | length }}" grow="1">
  <head stroke="none">
    {% if has_side %}<th/>{% endif %}
    {% for question in questions %}
    <row gap="s" pad="s s l" valign="top">
      {% if kit.signs is defined and not face.is_tight %}
      {% set kind, of = loop.cycle(*kit.signs) %}
      <art name="{{ kind }}" of="{{ of }}" w="banner" h="banner"/>
      {% endif %}
      <column gap="xs">{{ asked(question) }}</column>
    </row>
    {% endfor %}
  </head>
  {% for number, c, player in seats %}
  {% if not has_side %}
  <tr stroke="none" keep="next">
    <column pad="l xs xs">{{ seat(number, c.name if c else "", player) }}</column>
    {% for _ in questions[1:] %}<td pad="0"/>{% endfor %}
  </tr>
  {% endif %}
  <tr stroke="none" h="spot" grow="1" keep="whole">
    {% if has_side %}
    <column pad="xs s xs 0" gap="s" valign="middle">
      {% if c %}
      {{ common.face_of(c, "seal" if seats | length < 5 else "spot") }}
      {% else %}
      <text style="fine outline" fill="tint" grow="1" valign="bottom" align="center">Your face</text>
      {% endif %}
      {{ seat(number, c.name if c else "", player) }}
    </column>
    {% endif %}
    {% for question in questions %}{{ answer(question) }}{% endfor %}
  </tr>
  {% endfor %}
</table>
<row gap="xl" valign="middle" keep="whole">
  <column><h2>Loose ends, for next time</h2><lines count="{{ 2 if face.is_tight else 4 }}" field="Notes"/></column>
  {% if kit.votes is defined and not face.is_tight %}
  {{ kit.votes() }}
  {% elif kit.closing %}
  <art name="spot" of="{{ kit.closing }}" w="{{ 'seal' if face.is_tight else 'figure' }}"/>
  {% endif %}
</row>
{% endif %}
{% endblock %}
