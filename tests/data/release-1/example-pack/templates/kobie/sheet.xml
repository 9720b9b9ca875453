{# Keeps our sheet, and adds a track under the portrait. #}
{% extends "builtin/kobie/sheet.xml" %}
{% block portrait %}
{{ super() }}
<column pad="0 9" gap="1">
  <row gap="6" valign="middle">
    <text style="pill-label" color="accent" w="fit">Air</text>
    <ticks count="8" cell="13" shape="circle" field="Air"/>
  </row>
  <text style="fine">House rule: tick one for each spacewalk.</text>
</column>
{% endblock %}
