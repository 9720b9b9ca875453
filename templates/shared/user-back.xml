{# The back of a user's card: a picture, or words on a pattern. The usual colour is the theme's. #}
{% import "cards/parts.xml" as parts %}
{% set ground = "back" if is_usual_color else colors.main %}
{% if art %}
<page style="deck-picture-back" bleed="trbl">
  <layer><image src="{{ art }}" fit="cover" grow="1"/></layer>
  {% if words %}<text style="deck-back-name deck-plate" size="heading">{{ name }}</text>{% endif %}
</page>
{% elif words | length > 60 %}
<page style="deck-back" fill="{{ ground }}">
  <layer pad="l"><column fill="paper" radius="l" grow="1"/></layer>
  <column gap="s">{{ parts.prose(blocks, colors, "deck-text deck-answer") }}</column>
</page>
{% else %}
{% set trim = "#f0c75e" if colors.on == "#ffffff" else colors.rim %}
<page style="deck-back" fill="{{ ground }}">
  <layer pad="xl">
    <column style="deck-back-frame" stroke="{{ trim }}">
      <art name="ornament" of="rosette" color="{{ 'pattern' if is_usual_color else colors.soft }}"
           fit="cover" grow="1" radius="m"/>
    </column>
  </layer>
  <layer pad="title"><art name="ornament" of="compass" color="{{ trim }}" h="xxs" grow="1"/></layer>
  <logo h="spot" w="seal"/>
  <column style="deck-back-label" fill="{{ ground }}" stroke="{{ trim }}">
    <text style="deck-back-name" color="{{ colors.on }}">{{ name }}</text>
  </column>
</page>
{% endif %}
