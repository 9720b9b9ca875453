{# A card from a user's spreadsheet. In a `brief` deck every text is short, so it is centred in larger type. #}
{% set is_bare = not (card.text or card.facts) %}
{% component frame(color) %}<layer pad="m"><column style="card-frame" stroke="{{ color }}"/></layer>{% endcomponent %}
<page style="own-card">
  {{ frame(color) }}
  <continued>
    <text style="card-title" size="lead" color="{{ color }}" stroke="{{ color }}" edges="b" pad="xxs xs xs">
      {{ card.title }}
    </text>
  </continued>

  {% if is_bare %}
  <column style="own-band" fill="{{ tint }}" grow="1">
    <text style="card-title" size="headline" lines="5" color="{{ color }}" align="center">{{ card.title }}</text>
    {% if card.type %}<text style="small" align="center">{{ card.type }}</text>{% endif %}
  </column>
  {% else %}
  <column style="own-band" fill="{{ color }}">
    <text style="card-title" color="paper" align="center">{{ card.title }}</text>
    {% if card.type %}<text style="small" color="paper" align="center">{{ card.type }}</text>{% endif %}
  </column>
  {% endif %}

  {% if card.facts %}
  <column style="own-facts" fill="{{ tint }}">
    {% for fact in card.facts %}
    <text style="small"><b color="{{ color }}">{{ fact.label }}:</b> {{ fact.value | rich }}</text>
    {% endfor %}
  </column>
  {% endif %}

  {% if brief and not is_bare %}
  <column style="own-brief" fill="{{ tint }}">
    {% for paragraph in card.text.splitlines() if paragraph %}
    <text size="subhead" align="center">{{ paragraph | rich }}</text>
    {% endfor %}
  </column>
  {% elif not is_bare %}
  <column style="own-prose">
    {% for paragraph in card.text.splitlines() if paragraph %}
    <text style="rules" size="lead">{{ paragraph | rich }}</text>
    {% endfor %}
  </column>
  {% endif %}

  {% if card.footer and (brief or is_bare) %}
  <text style="own-footer">{{ card.footer | rich }}</text>
  {% elif card.footer %}
  <text style="own-footer" stroke="{{ color }}" edges="t" pad="xs xs xxs">{{ card.footer | rich }}</text>
  {% endif %}
</page>
