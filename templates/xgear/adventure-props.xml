{# A page of cards to cut out. Set `kind`, and fill `cards` with rows of columns in the style `prop`. #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/adventure-parts.xml" as sleuth %}
<page gap="0">
  <row gap="l" valign="middle" pad="0 0 s">
    <text style="small">
      <b>{{ adventure.mystery.title }}: {{ kind }}.</b> Cut them apart, and hand each over when it is found.
    </text>
    <text style="stamp" stroke="ink" color="ink">For the players</text>
  </row>
  <continued><text style="label">{{ kind | sentence }}, continued. For the players</text></continued>
  {% block cards %}{% endblock %}
  <footer><text style="fine" align="right" pad="m 0 0">{{ common.imprint(seed) }}</text></footer>
</page>
