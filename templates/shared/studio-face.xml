{# A character's face, for the studio's list of the party. #}
{% import game.key ~ "/cover-parts.xml" as own %}
<page pad="0"><column fill="tint" clip="true" h="{{ face.height }}">{{ own.likeness(c) }}</column></page>
