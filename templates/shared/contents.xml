{# A booklet's second page. `chapters` holds each title with its page, and `abouts` a line on some. #}
{% extends "shared/handout.xml" %}
{% import game.key ~ "/cover-parts.xml" as own %}
{% set title = "Contents" %}
{% set subtitle = "† marks our house rules, where the game was silent." %}
{% set dagger = false %}

{% component entry(name, about, page) %}
<row style="ruled" gap="l" valign="middle" pad="s 0 m" keep="whole">
  <column>
    <h2 color="ink">{{ name }}</h2>
    {% if about %}<text style="rules" color="muted">{{ about }}</text>{% endif %}
  </column>
  <text style="number" size="title" color="accent" w="fit">{{ page }}</text>
</row>
{% endcomponent %}

{% block body %}
<column>
  {% for name, page in chapters %}{{ entry(name, abouts.get(name, ""), page) }}{% endfor %}
  {{ entry("Quick rules", "Leave the book face down, where all can see them.", "Back") }}
</column>
{{ own.vignette("contents") }}
{% endblock %}
