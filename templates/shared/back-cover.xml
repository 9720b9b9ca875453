{# The frame of a booklet's back. A game's quick-rules.xml fills `body`, with less in large print. #}
{% import "shared/common.xml" as common %}
{% import game.key ~ "/cover-parts.xml" as own %}
<page pad="xxl" gap="l">
  <row fill="{{ own.band }}" radius="{{ own.radius }}" pad="l xl" valign="middle">
    <text style="cover-title" size="headline" align="left">Quick rules</text>
    <text style="cover-line strong" w="fit" large="skip">{{ game.title }}</text>
  </row>
  <continued><text style="label">Quick rules, continued</text></continued>
  <column pad="0 m" gap="l" grow="1" valign="spread">{% block body %}{% endblock %}</column>
  {{ common.footer(seed, is_narrow=face.is_tight) }}
</page>
