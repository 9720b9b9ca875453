{% extends "xgear/adventure-props.xml" %}
{% set kind = "suspect cards" %}

{% component line(label, words) %}
<text style="prop-text" size="body"><span color="accent"><b>{{ label }}</b></span> {{ words }}</text>
{% endcomponent %}

{% block cards %}
{% for some in adventure.whodunit.suspects | batch(1 if large_print else 2) %}
<row grow="1" keep="whole">
  {% for suspect in some %}
  <column style="prop" gap="s">
    {{ sleuth.prop_band(suspect.name, suspect.role) }}
    <row gap="m" grow="1">
      <art name="portrait" of="{{ suspect.portrait }}" style="case-face" valign="bottom"/>
      <column gap="s" valign="middle">
        <text style="prop-text" large="only"><b>{{ suspect.role | sentence }}.</b></text>
        {{ line("Looks.", sleuth.looks_of(suspect)) }}
        {{ line("Motive.", suspect.motive | sentence ~ ".") }}
        {{ line("You notice.", suspect.notice) }}
      </column>
    </row>
    <column style="panel" pad="s m" gap="xs">
      {{ line("Of the evening before:", "“" ~ suspect.excuse ~ "”") }}
      {{ line("Tells you:", "“" ~ suspect.tells ~ "”") }}
    </column>
  </column>
  {% endfor %}
</row>
{% endfor %}
{% endblock %}
