{# Every kobie card's front: a picture that runs into the bleed, a title band, words, and a strip at the foot.
   Set `title` and `color` (of the band), and fill `window`, `body` and `foot`. The window's height is padding,
   which never shrinks to make room for words. `share` is its part of the card. #}
{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}
{% import "kobie/pictures.xml" as pictures %}
{% set window_height = [face.height * share | default(0.5), face.width * 0.76] | min %}
{% set is_tall = face.height > face.width * 1.6 %}
<page pad="0" gap="0" zoom="{{ 1.1 if is_tall else 1 }}">
  <continued>
    <text style="band" fill="{{ color }}" size="small" pad="lead" bleed="trl">{{ title }}, continued</text>
  </continued>
  <column pad="{{ window_height }} 0 0" bleed="trl">{% block window %}{% endblock %}</column>
  {% block band %}<text style="band" fill="{{ color }}">{{ title }}</text>{% endblock %}
  <column style="card-body">{% block body %}{% endblock %}</column>
  <footer>
    <column style="card-strip" fill="{{ strip | default('tint') }}">{% block foot %}{% endblock %}</column>
  </footer>
</page>
