{% extends "shared/handout.xml" %}
{% set title = "Difficulty mat" %}
{% set subtitle = "Put a marker on the agreed rating, then move it for each rock." %}
{% block body %}
<text style="panel number" fill="good-tint" size="12" pad="7">Below 1: certain. Do not even roll.</text>
<grid cols="5" gap="7">
  {% for rating in range(1, rules.die + 1) %}
  {% set rung = rules.rungs.get(rating) %}
  <column stroke="{{ 'accent' if rung else 'line' }}" line="{{ 2.2 if rung else 1.2 }}" fill="{{ 'tint' if rung else 'none' }}" radius="14" h="{{ 330 // ((rules.die + 4) // 5) }}" valign="middle" pad="4 8">
    <text style="number" size="32" color="{{ 'accent' if rung else 'ink' }}">{{ rating }}</text>
    <text size="10" align="center">{% if rung %}<b>{{ rung | title }}†</b> {% endif %}{{ rules.chance(rating) | percent }}</text>
  </column>
  {% endfor %}
</grid>
<text style="panel number" fill="bad-tint" size="12" pad="7">Over {{ rules.die }}: impossible. Somebody owes you an apology.</text>
<row gap="9" grow="1">
  {% for name, color, sign, note in (
    ("For", "good", "−" ~ rules.rock_shift, "The roller’s own rocks"),
    ("Against", "bad", "+" ~ rules.rock_shift, "Everyone else’s rocks"),
    ("The pot†", "accent", "", "If all spent, rocks wait here for a roll on which someone spends none"),
  ) %}
  <column style="outline" stroke="{{ color }}" line="2" radius="22" pad="10 14" h="130">
    <h2 size="20" color="{{ color }}" align="center">{{ name }}{% if sign %}: {{ sign }} each{% endif %}</h2>
    <space grow="1"/><art name="rock" of="{{ name }}" h="72" large="skip"/><space grow="1"/>
    <text style="small" size="9.5" align="center">{{ note }}</text>
  </column>
  {% endfor %}
</row>
{% endblock %}
