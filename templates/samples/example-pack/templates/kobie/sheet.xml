{# Keeps our sheet, and adds a track under the portrait. #}
{% extends "builtin/kobie/sheet.xml" %}
{% block portrait %}
{{ super() }}
<column pad="0 l" gap="xxs">
  <row gap="m" valign="middle">
    <text style="pill-label" color="accent" w="fit">Air</text>
    <ticks count="8" style="air" field="Air"/>
  </row>
  <text style="fine">House rule: tick one for each spacewalk.</text>
</column>
{% endblock %}
