{# The frame of every full page but the sheets. Set `title` and `subtitle`, and fill `body`. #}
{% import "shared/common.xml" as common %}
{% import game.key ~ "/parts.xml" as parts %}
<page valign="{{ spread | default('') }}">
  {{ parts.banner(title, subtitle | default("")) }}
  <continued><text style="label">{{ title }}, continued</text></continued>
  {% block body %}{% endblock %}
  {{ common.footer(seed) }}
</page>
