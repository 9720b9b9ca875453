{# A picture that brings a booklet to whole sheets. #}
{% import "shared/covers.xml" as covers %}
{% import game.key ~ "/cover-parts.xml" as own %}
<page style="cover-page" pad="headline">
  <column style="cover" radius="{{ own.radius }}" stroke="{{ own.band }}">
    {{ covers.picture("kit", seed ~ " plate", face.width - 48, face.height - 70) }}
  </column>
</page>
