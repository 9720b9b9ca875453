{% extends "shared/handout.xml" %}
{% set title = "Difficulty mat" %}
{% set subtitle = "Put a marker on the agreed rating, then move it for each rock." %}

{% component rating_square(rating) %}
<column style="rating {{ 'rung' if rating.name }}">
  <text style="number" size="banner" color="{{ 'accent' if rating.name else 'ink' }}">{{ rating.number }}</text>
  <text align="center">{% if rating.name %}<b>{{ rating.name }}†</b> {% endif %}{{ rating.chance | percent }}</text>
</column>
{% endcomponent %}

{% component rock_place(name, color, note, each="") %}
<column style="outline rock-place" stroke="{{ color }}">
  <h2 size="title" color="{{ color }}" align="center">{{ name }}{% if each %}: {{ each }} each{% endif %}</h2>
  <space grow="1"/>
  <art name="rock" of="{{ name }}" h="seal" large="skip"/>
  <space grow="1"/>
  <text style="rules" align="center">{{ note }}</text>
</column>
{% endcomponent %}

{% block body %}
<text style="panel number" fill="good-tint" size="subhead" pad="m">Below 1: certain. Do not even roll.</text>
<grid cols="5" gap="m" grow="3">{% for rating in ratings %}{{ rating_square(rating) }}{% endfor %}</grid>
<text style="panel number" fill="bad-tint" size="subhead" pad="m">
  Over {{ rules.die }}: impossible. Somebody owes you an apology.
</text>
<row gap="l" grow="2">
  {{ rock_place("For", "good", "The roller’s own rocks", "−" ~ rules.rock_shift) }}
  {{ rock_place("Against", "bad", "Everyone else’s rocks", "+" ~ rules.rock_shift) }}
  {{ rock_place("The pot†", "accent", "If all spent, rocks wait here for a roll on which someone spends none") }}
</row>
{% endblock %}
