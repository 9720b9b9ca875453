{% extends "shared/card.xml" %}
{% set title, gap = boss.name, 3 %}
{% block body %}
<text style="card-title" h="30" valign="middle">{{ boss.name }}</text>
{% if answer %}
<row align="center"><text style="stamp">Referee only</text></row>
<art name="icon" of="key" h="16" grow="1" pad="3" color="accent"/>
<text style="rules" size="9.5" align="center">{{ boss.question }}</text>
<text style="card-title" size="18" color="accent" stroke="ink" line="0.6" edges="tb" pad="4 0">{{ answer.name }}</text>
<text style="label" size="7">A clue to read aloud</text>
<text font="narrow-italic" size="10.5" min="7" leading="1.15">{{ answer.clue }}</text>
{% else %}
<art name="icon" of="skull" h="16" grow="1" pad="2" color="accent"/>
<text font="narrow-italic" size="10.5" min="7" leading="1.15">{{ boss.text }}</text>
<text style="strong" size="10" min="7" color="accent" leading="1.1">{{ boss.question }}</text>
<column>{% for location in boss.locations %}
  <column valign="middle" h="16" stroke="line" line="0.4" edges="t" pad="1 0 1 13"><layer valign="middle"><ticks cell="8"/></layer><text style="rules" size="10" min="7">{{ location.name }}</text></column>
{% endfor %}</column>
{% endif %}
{% endblock %}
{% block foot %}<text style="fine" size="7" align="center">{{ boss.locations | length }} locations: {% for district in districts if rules.boss_locations(district) == boss.locations | length %}{{ district }}{{ ", " if not loop.last }}{% endfor %}</text>{% endblock %}
