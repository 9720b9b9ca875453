{# How to play a quest, and what each world puts in its blank. #}
{% extends "shared/handout.xml" %}
{% import "kobie/quest-parts.xml" as story %}
{% set title = "Today’s quests" if quests | length > 1 else "Before you set out" %}
{% set subtitle = "A quest takes about 45 minutes." %}
{% set kinds = ["boss", "ride", "beast", "treasure"] %}

{% component column_name(words, align="center") %}
<text style="quest-heading" font="display" color="accent" align="{{ align }}">{{ words }}</text>
{% endcomponent %}

{% block body %}
<grid cols="{{ 1 if large_print else 3 }}" gap="l" pad="xs 0">
  {% call common.step(1, "small") %}
    <b>Pick or roll a world,</b> and ring its row. It fills a blank in every quest.† If you made up your own, write its
    four things in the last row.
  {% endcall %}
  {% call common.step(2, "small") %}{{ story.how_to_read() }}{% endcall %}
  {% call common.step(3, "small") %}{{ story.how_to_win() }}{% endcall %}
</grid>
<table widths="thumb 7* 4* 4* 4* 4*" zebra="sky-tint" radius="l" clip="true"
       grow="{{ 0 if large_print else 1 }}">
  <head fill="sun-tint" stroke="none">
    {% if large_print %}
    <th>d{{ rules.die }}</th><th>World</th>{% for kind in kinds %}<th>{{ kind | title }}</th>{% endfor %}
    {% else %}
    <column pad="0 0 xxs" valign="bottom">{{ column_name("d" ~ rules.die) }}</column>
    <row pad="s l xxs s" gap="0" valign="bottom">
      {{ column_name("World", "left") }}
      <art name="spot" of="world" h="seal" w="sign"/>
    </row>
    {% for kind in kinds %}
    <column pad="s s xxs 0" gap="xxs" valign="bottom">
      <art name="gathering" of="{{ kind }}" radius="m" clip="true"/>
      {{ column_name(kind | title) }}
    </column>
    {% endfor %}
    {% endif %}
  </head>
  {% for world in worlds %}
  <tr stroke="sky-tint" grow="1">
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
