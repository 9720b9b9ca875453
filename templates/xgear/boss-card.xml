{# The players' card, or with an `answer`, the Referee's. #}
{% extends "shared/card.xml" %}
{% set title = boss.name %}
{% set gap = "xs" %}
{% block body %}
<text style="card-title" h="thumb" valign="middle">{{ boss.name }}</text>
{% if answer %}
<row align="center"><text style="stamp">Referee only</text></row>
<art name="icon" of="key" style="stretch" pad="s" color="accent"/>
<text style="small" align="center">{{ boss.question }}</text>
<text style="card-title" color="accent" stroke="ink" line="thin" edges="tb" pad="s 0">{{ answer.name }}</text>
<text style="label" size="tiny" pad="xs 0 0">A clue to read aloud</text>
<text style="aside" min="tiny">{{ answer.clue }}</text>
{% else %}
<art name="icon" of="skull" style="stretch" pad="xs" color="accent"/>
<text style="aside" min="tiny">{{ boss.text }}</text>
<text style="strong tight" min="tiny" color="accent">{{ boss.question }}</text>
<column>
  {% for location in boss.locations %}
  <column style="ruled" edges="t" valign="middle" h="heading" pad="xxs 0 xxs subhead">
    <layer valign="middle"><ticks cell="note"/></layer>
    <text style="rules" min="tiny">{{ location.name }}</text>
  </column>
  {% endfor %}
</column>
{% endif %}
{% endblock %}
{% block foot %}
<text style="fine" align="center">
  {{ boss.locations | length }} locations: {{ boss_districts(boss.locations | length) | join(", ") }}
</text>
{% endblock %}
