{% import "xgear/parts.xml" as parts %}
<page style="card-back" pad="10">
  <column fill="paper" grow="1" pad="6 6 4" gap="1">
    {% once %}<text style="card-title ledger" pad="0 0 3">In the pack</text>{% endonce %}
    {% for item in sheet(c).gear %}
    {% once %}
    <column grow="1" valign="middle" stroke="line" line="0.4" edges="b" pad="0 0 1 19">
      {% if item.aspects %}<layer valign="middle">{{ parts.icon(item.aspects[0][0], 14, "accent") }}</layer>{% endif %}
      <text style="strong" size="10" lines="1" leading="1.1">{{ item.name }}</text>
      <text style="fine" size="8" min="7" leading="1.1" color="ink">{{ profile_words(item.aspects) }} · {{ size_words(item.slots) | replace(" ", "\u00a0") }}</text>
    </column>
    {% endonce %}
    {% endfor %}
    <text style="small" size="8" align="center" pad="2 0 0">{{ c.name }} · <b>{{ c.sp }} sp</b></text>
  </column>
</page>
