{# A game's picture and logotype, for the studio's first screen. #}
{% import "shared/covers.xml" as covers %}
<page pad="0">{{ covers.picture("rules", seed, face.width, face.height) }}</page>
