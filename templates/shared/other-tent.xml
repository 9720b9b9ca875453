{# Either side of a name tent at a table of another game. #}
{% import "shared/convention-parts.xml" as convention %}
{% import "shared/seating-parts.xml" as seating %}
{% set color = seating.color_of("") %}
<page style="tent" pad="xxl headline">
  <row gap="xl" valign="middle">
    <column style="badge-picture any-game-picture" stroke="{{ color }}" large="skip">
      <layer>{{ convention.any_game() }}</layer>
    </column>
    <column gap="l">
      {% if player %}
      <h1 style="tight" size="poster" align="center">{{ player }}</h1>
      {% else %}
      <text style="blank" h="poster"></text>
      {% endif %}
      {% if pronouns %}<text style="solid" size="title" color="muted" align="center">{{ pronouns }}</text>{% endif %}
      <column radius="l" pad="m l" fill="{{ color }}">
        <text style="band-title" size="title" align="center">{{ played }}</text>
        <text style="band-line" size="subhead" align="center">{{ [label, slot] | select | join(" · ") }}</text>
      </column>
    </column>
  </row>
</page>
