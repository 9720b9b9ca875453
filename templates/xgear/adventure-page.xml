{# The frame of an adventure's pages. Set `reader`, `subtitle` and perhaps `chapter`, and fill `body`. #}
{% import "shared/common.xml" as common %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/adventure-parts.xml" as sleuth %}
<page gap="{{ 'l' if zoom is defined else 'm' }}" valign="{{ 'spread' if zoom is defined }}"
  zoom="{{ zoom | default(1) }}">
  {{ sleuth.masthead(chapter | default(adventure.mystery.title), subtitle, reader) }}
  <continued>
    <text style="label">
      {{ adventure.mystery.title }}, continued. {{ "Referee only" if reader == "referee" else "For the players" }}
    </text>
  </continued>
  {% block body %}{% endblock %}
  {{ common.footer(seed) }}
</page>
