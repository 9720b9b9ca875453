{# The cover of a booklet, adventure or mission. #}
{% import "shared/covers.xml" as covers %}
{% import game.key ~ "/cover-parts.xml" as own %}
<page style="cover-page">
  <column style="cover" radius="{{ own.radius }}" stroke="{{ own.edge | default(own.band) if not large_print }}">
    {% if scene.split("|")[0] in own.whole_covers | default(()) %}
    {% include game.key ~ "/whole-cover.xml" %}
    {% else %}
    {{ covers.picture(scene, seed, face.width - 36, face.height - 130) }}
    <column style="cover-band" fill="{{ own.band }}">
      {{ covers.titles(title, subtitle) }}
      <text style="cover-line" size="note" large="skip">{{ game.credit }}</text>
    </column>
    {% endif %}
  </column>
</page>
