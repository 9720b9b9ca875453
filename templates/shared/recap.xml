{# The page that opens every kit after a party's first. `news` has each character, and what they gained and lost. #}
{% extends "shared/handout.xml" %}
{% set title = "The story so far" %}
{% set subtitle = "Session " ~ (titles | length + 1) ~ ". Read this out, and let the players tell the rest." %}
{% set dagger = false %}
{% set prompts = (
  "What went best for you last time?",
  "Who owes you a favour, and why?",
  "What have you been doing since?",
  "Which part do you leave out when you tell the story?",
  "Whom would you rather not meet again?",
  "What did a companion do that you will never let them forget?",
) %}
{% set is_roomy = news | length < 5 %}
{% set longest_log = 6 %}

{% block body %}
<column style="panel" pad="l xl" gap="xs">
  <text style="label">Last time</text>
  <h2 size="headline" lines="2">{{ titles[-1] | sentence }}</h2>
  {% if recap %}<text style="lead">{{ recap }}</text>{% endif %}
</column>
{% for c, changes in news %}
<row style="ruled" gap="l" pad="0 0 m" valign="middle" keep="whole">
  {{ common.face_of(c, "seal" if is_roomy else "spot") }}
  <column gap="xxs">
    <h2 color="ink" size="title">{{ c.name }}</h2>
    {% if changes %}<text style="rules" size="{{ 'lead' if is_roomy else 'body' }}">{{ changes }}</text>{% endif %}
    {% set prompt = prompts[(loop.index0 + titles | length) % prompts | length] %}
    <text style="aside" size="lead" color="muted">Ask: {{ prompt }}</text>
  </column>
</row>
{% endfor %}
<h2 pad="m 0 0">The party’s log</h2>
{% set log = titles + [today] %}
<column gap="m" pad="0 0 l">
  {% for name in log[-longest_log:] %}
  <row gap="m" valign="bottom" keep="whole">
    <text style="badge">{{ log | length - loop.revindex0 }}</text>
    <text style="{{ 'strong' if loop.last else 'rules' }}">{{ "Today: " if loop.last }}{{ name | sentence }}</text>
    {{ common.write_in("How it ended") }}
  </row>
  {% endfor %}
</column>
<h2>Friends, foes and promises</h2>
<lines style="notes" count="1" field="Notes"/>
{% endblock %}
