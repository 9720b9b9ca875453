{# The side of a screen's panel that the game master sees. Fill `left`, `middle` and `right`. #}
{% import "shared/common.xml" as common %}
{% import game.key ~ "/parts.xml" as parts %}
{% import game.key ~ "/topics.xml" as topics %}
{% set hinges = {"left": "its right edge", "middle": "both edges", "right": "its left edge"} %}
<page style="screen-inside" valign="spread" zoom="1.25">
  {% if panel == "left" %}{% block left %}{% endblock %}
  {% elif panel == "middle" %}{% block middle %}{% endblock %}
  {% else %}{% block right %}{% endblock %}
  {% endif %}
  <footer>
    <text style="fine" pad="s 0 0">
      <b>The {{ panel }} panel.</b> Fold it back on the dots, art outwards, and tape {{ hinges[panel] }} to the next.
      With no tape, stand each like a tent. † Our house rule.
    </text>
  </footer>
</page>
