{# A mini card has room for only the obstacles and the win. #}
{% extends "kobie/card.xml" %}
{% set title, color, share = quest.goal, "accent", 0.4 if face.is_tight else 0.47 %}

{# Numbers hang in layers, since a row would wrap on a narrow card. #}
{% component hanging_number(number) %}
<layer><text style="card-text strong" color="accent">{{ number }}</text></layer>
{% endcomponent %}

{% component fact(label, words) %}
{% if words %}<text style="card-text"><b color="accent">{{ label }}</b> {{ words }}</text>{% endif %}
{% endcomponent %}

{% block window %}
<layer>{{ pictures.window("quest", illustration(quest), 0) }}</layer>
{% endblock %}

{% block band %}
<text style="band quest-band" fill="{{ color }}">Kobies could quest to {{ quest.goal }}</text>
{% endblock %}

{% block body %}
{% if not face.is_tight %}<column>{{ fact("Where", quest.place) }}{{ fact("Who asks", quest.patron) }}</column>{% endif %}
<column>
  {% for obstacle in quest.obstacles %}
  <column pad="0 0 0 l">{{ hanging_number(loop.index) }}<text style="card-text">{{ obstacle }}.</text></column>
  {% endfor %}
</column>
{{ fact("Twist", quest.twist) if not face.is_tight }}
{% endblock %}

{% block foot %}{{ fact("Win", quest.win or "You decide how.") }}{% endblock %}
