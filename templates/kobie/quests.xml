{# The quests on offer, and what each world puts in their blanks. #}
{% extends "shared/handout.xml" %}
{% import "kobie/pictures.xml" as pictures %}
{% import "kobie/quest-parts.xml" as story %}
{% set title = "Today’s quests" if quests | length > 1 else "Before you set out" %}
{% set subtitle = "A quest takes about 45 minutes." %}
{% set kinds = ["boss", "ride", "beast", "treasure"] %}

{% block body %}
{% if quests | length > 1 %}
<row gap="l">
  {% for quest in quests %}
  <column gap="xs">
    <column radius="l" clip="true" large="skip">{{ pictures.window("opening", illustration(quest), 100) }}</column>
    <h2 size="lead" lines="1" align="center">{{ quest.title or quest.goal | sentence }}</h2>
  </column>
  {% endfor %}
</row>
{% else %}
<row gap="l" large="skip">
  {% for kind in kinds %}
  <column gap="xs">
    <column radius="l" clip="true"><art name="gathering" of="{{ kind }}" fit="cover" h="sign"/></column>
    <h2 size="lead" align="center">A {{ kind }}</h2>
  </column>
  {% endfor %}
</row>
{% endif %}
<text style="rules">{{ story.how_to_play() }}</text>
<text style="rules">
  <b>Every quest has a blank for your world to fill.</b>† Pick or roll a world, and ring its row.
  If you made up your own, agree on its four things, and write them in the last row.
</text>
<table widths="thumb 7* 4* 4* 4* 4*" zebra="sky-tint" radius="l" clip="true" grow="1">
  <head fill="sky" stroke="sky">
    <th color="paper" size="small">d{{ rules.die }}</th>
    <th color="paper" size="small">World</th>
    {% for kind in kinds %}<th color="paper" size="small">{{ kind | title }}</th>{% endfor %}
  </head>
  {% for world in worlds %}
  <tr stroke="none" grow="1">
    <column pad="0 s" valign="middle"><text style="roll-badge" fill="sky">{{ loop.index }}</text></column>
    <td style="squeezed-result strong" color="sky">{{ world.name }}</td>
    {% for kind in kinds %}<td style="squeezed-result">{{ world[kind] or "(you decide)" }}</td>{% endfor %}
  </tr>
  {% endfor %}
  <tr h="thumb" grow="1" fill="tint" stroke="none">
    <td style="squeezed-result strong" color="accent" pad="0" align="center">Ours</td>
    {% for name in ["world"] + kinds %}
    <column pad="xs l m s" valign="bottom"><text style="blank" field="Our {{ name }}"/></column>
    {% endfor %}
  </tr>
</table>
{% endblock %}
