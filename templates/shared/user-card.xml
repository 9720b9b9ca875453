{% set is_bare = not (card.text or card.facts) %}
<page style="card" pad="12 12 11" gap="4">
  {% once %}<layer pad="6"><column style="card-frame" stroke="{{ color }}"/></layer>{% endonce %}
  <continued><text style="card-title" size="11" color="{{ color }}" stroke="{{ color }}" edges="b" pad="1 2 3">{{ card.title }}</text></continued>
  {# A card that is only a title gives it the whole face. #}
  <column fill="{{ tint if is_bare else color }}" radius="3" pad="5 6" gap="1" h="34" grow="{{ 1 if is_bare else 0 }}" valign="middle">
    <text style="card-title" size="{{ 24 if is_bare else 14 }}" lines="{{ 5 if is_bare else 2 }}" color="{{ color if is_bare else 'paper' }}" align="center">{{ card.title }}</text>
    {% if card.type %}<text font="narrow" size="9" color="{{ 'ink' if is_bare else 'paper' }}" align="center">{{ card.type }}</text>{% endif %}
  </column>
  {% if card.facts %}
  <column fill="{{ tint }}" radius="3" pad="3 5" gap="0.5">
    {% for label, value in card.facts %}<text style="small"><span color="{{ color }}"><b>{{ label }}:</b></span> {{ value | rich }}</text>{% endfor %}
  </column>
  {% endif %}
  {% if not is_bare %}
  <column grow="1" gap="{{ 7 if brief else 3 }}" {% if brief %}fill="{{ tint }}" radius="3" pad="4 7" valign="middle"{% else %}pad="0 2"{% endif %}>
    {% for paragraph in card.text.splitlines() if paragraph %}
    <text {% if brief %}size="13" align="center"{% else %}font="narrow" size="11" leading="1.17"{% endif %}>{{ paragraph | rich }}</text>
    {% endfor %}
  </column>
  {% endif %}
  {% if card.footer %}
  <text style="small" size="8.5" font="narrow-italic" align="center" {% if brief or is_bare %}pad="0 2 1"{% else %}stroke="{{ color }}" edges="t" pad="3 2 1"{% endif %}>{{ card.footer | rich }}</text>
  {% endif %}
</page>
