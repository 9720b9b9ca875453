{# Every deck's front: a window of art that bleeds, a title band, the words, and a strip of numbers at the foot.
   Set `title`, perhaps `label`, `note` and `band` (its colour), and fill `picture`, `body` and `foot`. #}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set art_share = 0.22 if face.is_tight else 0.47 %}
<page style="card-face">
  <continued><text style="label card-margin">{{ title }}, continued</text></continued>
  <column pad="{{ (face.height * art_share) | round }} 0 0" bleed="trl">{% block picture %}{% endblock %}</column>
  <row style="card-band" fill="{{ band | default('ink') }}">
    <text style="card-title" size="heading" color="paper">{{ title }}</text>
    {% if label is defined %}
    <text style="label" size="tiny" color="paper" w="fit" large="skip">{{ label }}</text>
    {% endif %}
    {% if note is defined and note %}<text style="fine" color="paper" w="fit">{{ note }}</text>{% endif %}
  </row>
  <column style="card-body">{% block body %}{% endblock %}</column>
  <footer><row style="card-strip">{% block foot %}{% endblock %}</row></footer>
</page>
