{# A card that ran on to a second would spoil the shuffle.
   So marks hang in layers, where rows would wrap, and type may shrink to its least. #}
{% import "xgear/parts.xml" as parts %}
{% set view = event_view(card) %}

{% component choice_line(choice, is_last) %}
{% set is_pair = choice.aspects | length > 1 %}
<column style="{{ 'ruled' if not is_last }}" valign="middle" h="heading"
        pad="0 {{ 'subhead' if is_pair else 0 }} 0 subhead">
  <layer valign="middle" pad="0 xs">
    <row>
      {{ parts.icon(choice.aspects | first, "body") }}
      <space/>
      {% if is_pair %}{{ parts.icon(choice.aspects | last, "body") }}{% endif %}
    </row>
  </layer>
  <text style="strong solid" min="tiny" lines="1" align="center">{{ choice.words }}</text>
</column>
{% endcomponent %}

<page style="event-card">
  {{ parts.card_frame() }}
  <continued><text style="label">{{ view.rank }} of {{ view.suit }}, continued</text></continued>
  <column pad="0 0 0 xxl" h="banner" valign="middle">
    <layer>
      <column w="xxl">
        <text style="number solid" size="title" color="{{ view.color }}" lines="1">{{ view.rank }}</text>
        <art name="suit" of="{{ view.suit }}" h="subhead" color="{{ view.color }}"/>
      </column>
    </layer>
    <text style="card-title" size="heading" min="small">
      {{ encounter.title if encounter else "Fate" if card.is_fate else "An event" }}
    </text>
  </column>

  <column grow="1" fill="tint" pad="xxs xs 0">
    <space grow="1"/>
    <art name="suit" of="{{ view.suit }}" h="tiny" grow="4" color="{{ view.color }}"/>
    <space grow="1"/>
    <text style="aside" size="lead" min="tiny" align="center" pad="xs 0 xxs">{{ encounter.text if encounter }}</text>
    <space grow="1"/>
  </column>

  {% if card.is_fate %}
  <text style="outline small tight" min="tiny" pad="xs s"><b>Fate.</b> {{ fate }}</text>
  {% else %}
  <column stroke="ink" line="thin" pad="hair">
    <text style="strong" size="small" min="tiny" fill="ink" color="paper" pad="xxs" align="center">
      {{ view.roller }}{{ ": pick a line" if view.choices | length > 1 }}
    </text>
    {% for choice in view.choices %}{{ choice_line(choice, loop.last) }}{% endfor %}
  </column>
  <text style="fine tight" color="ink" align="center">{{ view.miss }}</text>
  {% if view.sub_boss %}
  <text style="fine tight" color="accent" align="center"><b>Sub boss</b> in {{ view.sub_boss }}.</text>
  {% endif %}
  {% endif %}

  <footer>
    <column pad="0 0 0 xxs" h="subhead" valign="middle">
      <layer valign="middle">
        <row gap="xxs" align="right" valign="middle">
          <text style="number" size="lead" color="{{ view.color }}" w="fit">{{ view.rank }}</text>
          <art name="suit" of="{{ view.suit }}" w="note" color="{{ view.color }}"/>
        </row>
      </layer>
      <text style="fine solid" pad="0 title 0 0">
        {{ "† Our house rule." if card.is_fate else "Expertise: " ~ view.expertise }}
      </text>
    </column>
  </footer>
</page>
