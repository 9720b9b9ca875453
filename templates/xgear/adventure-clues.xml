{% extends "xgear/adventure-props.xml" %}
{% set kind = "clue and riddle cards" %}
{% set across = 2 if large_print else 3 %}

{% component clue_card(clue) %}
<column style="prop">
  <column fill="tint" stroke="ink" line="thin" grow="1">
    <column pad="xs" grow="1">{{ parts.picture("clue", clue.art, "prop-picture") }}</column>
    {{ sleuth.prop_band(clue.name, "Clue") }}
  </column>
  <column style="prop-words">
    <text style="prop-text" size="{{ 'small' if clue.rows else 'body' }}">{{ clue.text }}</text>
    {% for hour, names in clue.rows %}<text style="prop-text"><b>{{ hour }}:</b> {{ names }}</text>{% endfor %}
  </column>
</column>
{% endcomponent %}

{% component riddle_card(number, question) %}
<column style="prop">
  <column stroke="ink" line="thin" grow="1">
    {{ sleuth.prop_band("The riddle at spot " ~ number, "") }}
    <column pad="m" gap="s" grow="1" valign="middle">
      <art name="spot" of="strongbox" style="strongbox"/>
      <text style="aside" size="lead" align="center">{{ question }}</text>
    </column>
  </column>
</column>
{% endcomponent %}

{% block cards %}
{% for some in adventure.whodunit.clues | sort(attribute="name") | batch(across) %}
<row grow="3" keep="whole">{% for clue in some %}{{ clue_card(clue) }}{% endfor %}</row>
{% endfor %}
{% for some in adventure.spots | selectattr("riddle") | batch(across) %}
<row keep="whole">{% for spot in some %}{{ riddle_card(spot.number, spot.riddle.question) }}{% endfor %}</row>
{% endfor %}
{% endblock %}
