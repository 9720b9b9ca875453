{# A picture that brings a booklet to whole sheets: the game's own `plate`, or else its kit's cover. #}
{% import "shared/covers.xml" as covers %}
{% import game.key ~ "/cover-parts.xml" as own %}
<page pad="banner banner xxl">
  {% if own.plate is defined %}
  {{ own.plate() }}
  {% else %}
  <column style="cover" radius="{{ own.radius }}" stroke="{{ own.band if not large_print }}">
    {{ covers.picture("kit", seed, face.width - 68, face.height - 74) }}
  </column>
  {% endif %}
</page>
