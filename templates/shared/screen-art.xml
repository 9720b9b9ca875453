{# The side of a screen's panel that the players see: a scene at each end, and the cast in the middle. #}
{% import "shared/covers.xml" as covers %}
{% import game.key ~ "/cover-parts.xml" as own %}
<page style="screen-outside">
  <column style="screen-window">
    {% if panel == "middle" %}
    {% call own.screen_cast(sitters, face.height * 0.46) %}
    {{ covers.logotype(face.height * 0.29, own.on_sky) }}
    {% endcall %}
    {% else %}
    <layer>{{ own.screen_scene(scene) }}</layer>
    {% endif %}
  </column>
</page>
