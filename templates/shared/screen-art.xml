{# The side of a screen's panel that the players see: a cover, between four faces. #}
{% import "shared/covers.xml" as covers %}

{% component faces(seeds) %}
<column gap="m" large="skip">
  {% for seed in seeds %}
  <column style="screen-window" fill="tint" pad="m s 0" valign="bottom">
    <art name="portrait" of="{{ seed }}" style="stretch"/>
  </column>
  {% endfor %}
</column>
{% endcomponent %}

<page style="screen-outside">
  <row gap="m" grow="1">
    {{ faces((sitters[0], sitters[1])) }}
    <column style="screen-window" w="2*">
      {% if panel == "middle" %}
      {{ covers.picture(scene, "", face.width * 0.46, face.height * 0.92) }}
      {% else %}
      <layer><art name="cover" of="{{ scene }}" fit="cover" grow="1"/></layer>
      {% endif %}
    </column>
    {{ faces((sitters[2], sitters[3])) }}
  </row>
</page>
