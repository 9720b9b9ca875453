{# A mini card has room for only the obstacles and the win. #}
{% extends "kobie/card.xml" %}
{% set title, color, share = quest.goal, "accent", 0.4 if face.is_tight else 0.455 %}

{# Numbers hang in layers, since a row would wrap on a narrow card. #}
{% component hanging_number(number) %}
<layer><text style="card-text strong" color="accent">{{ number }}</text></layer>
{% endcomponent %}

{% component fact(label, words) %}
{% if words %}
{# The last two words stay together, so that neither is alone on a line. #}
<text style="card-text"><b color="accent">{{ label }}</b> {{ words.rsplit(" ", 1) | join("\u00a0") }}</text>
{% endif %}
{% endcomponent %}

{% block window %}
<layer>{{ pictures.window("quest", illustration(quest), 0) }}</layer>
{% endblock %}

{% block band %}
<text style="band quest-band" fill="{{ color }}">
  {% if face.is_tight %}{{ quest.goal | sentence }}
  {% else %}<span color="sun-tint">Kobies could quest to</span> {{ quest.goal }}{% endif %}
</text>
{% if quest.place and not face.is_tight %}<text style="card-text strong place-tag">{{ quest.place }}</text>{% endif %}
{% endblock %}

{% block body %}
{{ fact("Who asks:", quest.patron) if not face.is_tight }}
<column>
  {% for obstacle in quest.obstacles %}
  <column pad="0 0 0 {{ face.height / 32 + 1 }}">
    {{ hanging_number(loop.index) }}
    <text style="card-text">{{ obstacle.rsplit(" ", 1) | join("\u00a0") }}.</text>
  </column>
  {% endfor %}
</column>
{{ fact("Twist:", quest.twist) if not face.is_tight }}
{% endblock %}

{% block foot %}
<column h="title" valign="middle">{{ fact("Win:", quest.win or "You decide how.") }}</column>
{% endblock %}
