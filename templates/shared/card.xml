{# A plain card's front. Set `title`, perhaps `gap` and `zoom`, and fill `body` and perhaps `foot`. #}
{% import "shared/common.xml" as common %}
{% import game.key ~ "/parts.xml" as parts %}
<page style="card" zoom="{{ zoom | default(1) }}"{% if gap is defined %} gap="{{ gap }}"{% endif %}>
  <continued><text style="label">{{ title }}, continued</text></continued>
  {% block body %}{% endblock %}
  <footer>{% block foot %}{% endblock %}</footer>
</page>
