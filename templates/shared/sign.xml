{# One side of a table's sign. #}
{% import "shared/covers.xml" as covers %}
{% import "shared/convention-parts.xml" as convention %}
{% import game.key ~ "/cover-parts.xml" as own %}
<page pad="headline" valign="middle">
  <row gap="xxl">
    <column w="{{ 256 }}" h="{{ 333 }}" clip="true" radius="{{ own.radius }}" stroke="{{ own.band }}">
      {{ covers.picture("rules", seed, 256, 333) }}
    </column>
    <column gap="l" valign="middle">
      {{ convention.occasion(event, date) }}
      {{ convention.place(label, room, slot, "sign") }}
      {{ convention.story_and_gm(story or played, "") }}
    </column>
  </row>
</page>
