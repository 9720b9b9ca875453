{# One side of the sign for a table of another game. #}
{% import "shared/convention-parts.xml" as convention %}
{% set about = {"label": label, "room": room, "slot": slot, "event": event, "date": date} %}
<page pad="headline" valign="middle">
  {% call convention.placard(about, played, 256, 333) %}<layer>{{ convention.any_game() }}</layer>{% endcall %}
</page>
