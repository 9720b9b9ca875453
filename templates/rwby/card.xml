{# Every deck's front: a window of art that bleeds, a title band, the words, and a strip of numbers at the foot.
   Set `title`, perhaps `label`, `note` and `band` (its colour), and fill `window`, `body` and `numbers`. #}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set art_share = tight_share | default(0.36) if face.is_tight else 0.47 %}
<page style="card-face">
  <continued><text style="label card-margin">{{ title }}, continued</text></continued>
  <column pad="{{ (face.height * art_share) | round }} 0 0" bleed="trl">{% block window %}{% endblock %}</column>
  <row style="card-band" fill="{{ band | default('ink') }}" {% if face.is_tight %}h="0"{% endif %}>
    <text style="card-title" size="heading" color="paper">{{ title }}</text>
    {% if label is defined and not face.is_tight %}
    <text style="label" size="tiny" color="paper" w="fit">{{ label }}</text>
    {% endif %}
    {% if note | default("") and not face.is_tight %}
    <text style="fine" color="paper" w="fit">{{ note }}</text>
    {% endif %}
  </row>
  <column style="card-body">
    {% block body %}{% endblock %}
    {% block foot %}{% endblock %}
    {% if note | default("") and face.is_tight %}{{ common.dagger_note(note) }}{% endif %}
  </column>
  {% block strip %}
  <footer><row style="card-strip">{% block numbers %}{% endblock %}</row></footer>
  {% endblock %}
</page>
