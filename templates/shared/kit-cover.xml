{# A kit's first page: its story, its party, and what to print. #}
{% import "shared/covers.xml" as covers %}
{% import game.key ~ "/cover-parts.xml" as own %}
{% import game.key ~ "/kit-parts.xml" as kit %}
<page style="cover-page">
  <column style="cover" radius="{{ own.radius }}" stroke="{{ own.edge | default(own.band) if not large_print }}">
    {% if kit.letters_title is defined %}
    {{ kit.poster(story_picture, party, face.width - 38, story | sentence) }}
    {% else %}
    {{ kit.poster(story_picture, party, face.width - 38) }}
    <column style="cover-band" h="seal" fill="{{ own.band }}">{{ covers.titles(story | sentence, "") }}</column>
    {% endif %}
  </column>
  <row gap="l" valign="middle" pad="xs s" large="skip">
    <text style="cover-advice">Print each once,<br/>at actual size</text>
    {% for name, stock, sides, pages in files %}
    <column style="cover-file">
      <text style="strong" lines="1">{{ name }}</text>
      <text style="small">{{ stock }}, {{ sides }}, {{ pages | counted("page") }}</text>
    </column>
    {% endfor %}
  </row>
  <column large="only" pad="0 s">
    <h2>Print each once, at actual size</h2>
    {% for name, stock, sides, pages in files %}
    <text><b>{{ name }}</b> {{ stock }}, {{ sides }}, {{ pages | counted("page") }}</text>
    {% endfor %}
  </column>
</page>
