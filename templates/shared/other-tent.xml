{# Either side of a name tent at a table of another game. #}
{% import "shared/seating-parts.xml" as seating %}
{% set color = seating.color_of("") %}
<page style="tent">
  {% if player %}
  <h1 style="solid" size="poster" align="center">{{ player }}</h1>
  {% else %}
  <text style="blank" h="poster"></text>
  {% endif %}
  {% if pronouns %}<text size="title" color="muted" align="center">{{ pronouns }}</text>{% endif %}
  <text style="strong" size="title" min="small" lines="1" align="center" color="{{ color }}" stroke="{{ color }}"
        line="thick" edges="t" pad="m 0 0">{{ [played, label, slot] | select | join(" · ") }}</text>
</page>
