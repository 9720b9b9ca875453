{# Every xGear card's front: a window of art that runs into the bleed, a title band, words, and a strip of numbers.
   Set `title` and `band` (its colour), and fill `window` with layers, then `body` and `foot`.
   A deck whose pictures must keep clear of the cut puts its title in `heading`, and empties `band`.
   `share` is the window's part of the card. It is padding, which never shrinks to make room for words. #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% set depth = face.height * share | default(0.5) * (0.75 if face.width > face.height else 1) %}
<page pad="0 0 body" gap="0" zoom="{{ zoom | default(1) }}">
  <continued><text style="band top-band" fill="{{ band }}">{{ title }}, continued</text></continued>
  {% block heading %}{% endblock %}
  {% if depth %}<column pad="{{ depth }} 0 0">{% block window %}{% endblock %}</column>{% endif %}
  {% block band %}<text style="band {{ 'top-band' if not depth }}" fill="{{ band }}">{{ title }}</text>{% endblock %}
  <column style="card-body" valign="{{ valign | default('middle') }}">{% block body %}{% endblock %}</column>
  <footer><column style="card-foot">{% block foot %}{% endblock %}</column></footer>
</page>
