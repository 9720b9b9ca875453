{# The frame of every card's front. Set `title`, and fill `body` and perhaps `foot`. #}
{% import "shared/common.xml" as common %}
{% import game.key ~ "/parts.xml" as parts %}
<page style="card" zoom="{{ zoom | default(1) }}">
  {% once %}{{ parts.card_frame() }}{% endonce %}
  <continued><text style="label">{{ title }}, continued</text></continued>
  {% block body %}{% endblock %}
  <footer>{% block foot %}{% endblock %}</footer>
</page>
