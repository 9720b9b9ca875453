{# Each game has its own parts.xml with these two macros, which give shared pages its look. #}

{% macro banner(title, subtitle="") %}
<row gap="12" valign="middle" stroke="accent" line="2" edges="b" pad="0 0 6">
  <column><h1 color="accent">{{ title }}</h1><text style="lead" color="muted">{{ subtitle }}</text></column>
  <logo h="44"/>
</row>
{% endmacro %}

{% macro card_frame() %}
<layer pad="6"><column style="card-frame"/></layer>
{% endmacro %}
