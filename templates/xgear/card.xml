{# Every xGear card's front: a window of art that runs into the bleed, a title band, words, and a strip of numbers.
   Set `title` and `band` (its colour), and fill `window` with layers, then `body` and `foot`.
   `share` is the window's part of the card. It is padding, which never shrinks to make room for words. #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
<page pad="0" gap="0">
  <continued>
    <text style="band" fill="{{ band }}" pad="lead lead s" bleed="trl">{{ title }}, continued</text>
  </continued>
  <column pad="{{ face.height * share | default(0.5) }} 0 0">{% block window %}{% endblock %}</column>
  <text style="band" fill="{{ band }}">{{ title }}</text>
  <column style="card-body">{% block body %}{% endblock %}</column>
  <footer><column style="card-foot">{% block foot %}{% endblock %}</column></footer>
</page>
