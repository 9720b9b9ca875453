{% extends "builtin/kobie/sheet.xml" %}
{% block portrait %}
{{ super() }}
<row gap="6" valign="middle" pad="0 9">
  <text style="pill-label" color="accent" w="fit">Air†</text>
  <ticks count="6" shape="circle" w="fit"/>
  <text style="fine">† Ours: tick one for each spacewalk.</text>
</row>
{% endblock %}
