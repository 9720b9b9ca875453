{# One side of the sign for a table of another game. #}
{% import "shared/convention-parts.xml" as convention %}
<page pad="headline">
  <column stroke="accent" line="thick" radius="xl" pad="xl xxl" gap="l" valign="middle" grow="1">
    {{ convention.occasion(event, date) }}
    {{ convention.place(label, room, slot, "sign") }}
    <text style="table-sign" size="poster" min="subhead" fill="accent" color="paper" radius="l" pad="l xl">
      {{ played }}
    </text>
  </column>
</page>
