{% import "xgear/parts.xml" as parts %}
<page style="card-back" pad="9">
  <column fill="paper" grow="1" pad="7 7 5" gap="2">
    {% once %}<text style="card-title ledger">In the pack</text>{% endonce %}
    {% for item in sheet(c).gear %}
    {% once %}
    <column grow="1" valign="middle" stroke="line" line="0.4" edges="b" pad="0 0 2">
      <text style="strong" size="9.5" lines="1">{{ item.name }}</text>
      <text style="fine" size="8">{{ profile_words(item.aspects) }}, {{ parts.slots(item.slots) }}</text>
    </column>
    {% endonce %}
    {% endfor %}
    <text style="small" size="8" align="center">{{ c.name }} · {{ c.sp }} sp</text>
  </column>
</page>
