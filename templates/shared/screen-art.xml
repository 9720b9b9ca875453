{# The side of a screen's panel that the players see. #}
{% import "shared/covers.xml" as covers %}
<page style="screen-outside">
  <column clip="true" grow="1" valign="bottom" stroke="ink" line="thick">
    <layer><art name="cover" of="{{ scene }}" fit="cover" grow="1"/></layer>
    {% if panel == "middle" %}
    <column fill="paper" pad="m" stroke="ink" line="thick">{{ covers.logotype(54) }}</column>
    {% endif %}
  </column>
</page>
