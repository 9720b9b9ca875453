{# A kit's first page: its story, its party, and what to print. #}
{% import "shared/covers.xml" as covers %}
{% import game.key ~ "/cover-parts.xml" as own %}
{% set is_crowd = party | length > 6 %}
{% set across = ((party | length + 1) // 2) if is_crowd else party | length %}
{% set foot = 184 + (34 if is_crowd else 0) + (56 if large_print else 0) %}
<page style="cover-page">
  <column style="cover" radius="{{ own.radius }}" stroke="{{ own.band if not large_print }}">
    {{ covers.picture("kit", seed, face.width - 36, face.height - 36 - foot) }}
    <column style="cover-band" fill="{{ own.band }}" gap="m">
      {{ covers.titles(story | sentence, "") }}
      {% for line in party | batch(across) %}
      <row gap="m" align="center">
        {% for c in line %}
        <column w="{{ [(face.width - 80) / across - 6, 120] | min }}" gap="xs" align="center">
          <column style="cover-face" w="{{ 'banner' if is_crowd else 'seal' }}" radius="{{ own.face_radius }}">
            {{ own.likeness(c) }}
          </column>
          <text style="cover-line strong" lines="1" large="{{ 'skip' if party | length > 4 }}">{{ c.name }}</text>
        </column>
        {% endfor %}
      </row>
      {% endfor %}
    </column>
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
