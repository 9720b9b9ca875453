{% import game.key ~ "/kit-parts.xml" as kit %}
{% component bar(height) %}
<space w="{{ height / 3 }}" h="{{ height }}" fill="paper" stroke="accent" radius="s"/>
{% endcomponent %}
<page pad="0" gap="0">
  {% if kit.pause is defined %}
  {{ kit.pause(face) }}
  {% else %}
  <column fill="accent" bleed="trl" pad="{{ face.height * 0.14 }} 0 {{ face.height * 0.04 }}" gap="m">
    <row gap="{{ face.height * 0.06 }}" align="center">{{ bar(face.height * 0.24) }}{{ bar(face.height * 0.24) }}</row>
    <text style="card-title" size="banner" color="paper" align="center">Pause</text>
  </column>
  {% endif %}
  <column pad="s subhead" gap="s" grow="1" valign="middle">
    {% block body %}
    <text size="lead" min="tiny" align="center">Not fun for you? <b>Tap this card.</b> You never need to say why.</text>
    <text style="card-text" size="small" align="center">We skip it, change it or take a break.</text>
    {% endblock %}
  </column>
  {% block foot %}
  <text style="card-text strong" size="small" fill="tint" bleed="rbl" pad="m lead lead" align="center"
        h="{{ kit.pause_foot | default(0) }}" valign="middle">
    People matter more than the story.
  </text>
  {% endblock %}
</page>
