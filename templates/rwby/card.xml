{# Every deck's front: a window of art that bleeds, a title band, the words, and a strip of numbers at the foot.
   Set `title`, perhaps `label`, `note` `band` and `on_band` (its colours), and fill `window`, `body` and `numbers`. #}
{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% set art_share = tight_share | default(0.36) if face.is_tight else share | default(0.47) %}
{# On a tall card, a window any taller would crop the picture's sides. #}
{% set art_height = ([face.height, face.width * 1.5] | min * art_share) | round %}
<page style="card-face">
  <continued><text style="label card-margin">{{ title }}, continued</text></continued>
  <column pad="{{ art_height }} 0 0" bleed="trl">{% block window %}{% endblock %}</column>
  <row style="card-band" fill="{{ band | default('ink') }}" {% if face.is_tight %}h="0"{% endif %}>
    <text style="card-title" size="heading" color="{{ on_band | default('paper') }}">{{ title }}</text>
    {% if label is defined and not face.is_tight %}
    <text style="label" size="tiny" color="{{ on_band | default('paper') }}" w="fit">{{ label }}</text>
    {% endif %}
  </row>
  <column style="card-body">
    {% block body %}{% endblock %}
    {% block foot %}{% endblock %}
    {% if note | default("") %}<text style="fine solid" align="right">{{ note }}</text>{% endif %}
  </column>
  {% block strip %}
  <footer><row style="card-strip">{% block numbers %}{% endblock %}</row></footer>
  {% endblock %}
</page>
