{# One side of a table's sign. #}
{% import "shared/covers.xml" as covers %}
{% import "shared/convention-parts.xml" as convention %}
{% set about = {"label": label, "room": room, "slot": slot, "event": event, "date": date} %}
<page pad="headline" valign="middle">
  {% call convention.placard(about, story or played, 256, 333) %}
  {{ covers.picture("rules", seed, 256, 333) }}
  {% endcall %}
</page>
