{# Each game has its own parts.xml with this component, which gives shared pages its look. #}

{% component banner(title, subtitle="") %}
<row gap="xl" valign="middle" stroke="accent" line="thick" edges="b" pad="0 0 m">
  <column>
    <h1 color="accent">{{ title }}</h1>
    <text style="lead" color="muted">{{ subtitle }}</text>
  </column>
  <logo h="spot"/>
</row>
{% endcomponent %}
