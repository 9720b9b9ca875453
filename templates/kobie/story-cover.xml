{# The logotype and a quest's title, over its picture. #}
{% import "shared/covers.xml" as covers %}

{% component heading(title, width, logo_share) %}
<column pad="0 {{ width * 0.085 }}">
  {{ covers.logotype(width * logo_share, "accent") }}
  {% if can_letter(title) %}
  <art name="lettering" of="{{ title }}" h="{{ width * 0.25 }}"/>
  {% else %}
  <space h="l"/>
  <text style="name-tag" fill="paper" size="{{ width * 0.08 }}" lines="2" pad="l xl" color="accent">{{ title }}</text>
  {% endif %}
</column>
{% endcomponent %}
