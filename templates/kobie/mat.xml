{% extends "shared/handout.xml" %}
{% set title = "Difficulty mat" %}
{% set subtitle = "Put the flag on the agreed rating, then move it for each rock." %}
{% set moods = (("good", "passing"), ("sky", "roll"), ("accent", "rating"), ("bad", "failing")) %}

{% component stepping_stone(rating, color) %}
<column style="rating" stroke="{{ color }}" fill="{{ color if rating.name else 'paper' }}">
  <text style="stone-number" size="{{ 'headline' if face.is_tight else 'banner' }}"
        color="{{ 'paper' if rating.name else color }}">{{ rating.number }}</text>
  <text style="rules" color="{{ 'paper' if rating.name else 'muted' }}" align="center">
    {% if rating.name %}<b>{{ rating.name }}†</b><br/>{% endif %}
    {{ rating.chance | percent }}
  </text>
</column>
{% endcomponent %}

{% component limit(token, color, words) %}
<row gap="m" valign="middle" pad="0 l">
  <art name="token" of="{{ token }}" w="headline"/><h2 color="{{ color }}" lines="1" keep="whole">{{ words }}</h2>
</row>
{% endcomponent %}

{% component rock_place(name, token, color, note) %}
<column style="rock-place" stroke="{{ color }}">
  <h2 size="{{ 'lead' if face.is_tight else 'title' }}" min="note" lines="1" color="{{ color }}"
      align="center">{{ name }}</h2>
  <art name="token" of="{{ token }}" style="stretch" large="skip"/>
  <text style="rules" min="note" h="headline" valign="middle" align="center">{{ note }}</text>
</column>
{% endcomponent %}

{% block body %}
{{ limit("champion", "good", "1 or less: certain. Do not even roll.") }}
{% for five in ratings | batch(5) %}
{% set color, picture = moods[loop.index0 * moods | length // loop.length] %}
<row style="rating-row" fill="{{ color }}-tint" pad="{{ 's' if face.is_tight else 'm l' }}">
  {% if not face.is_tight %}<art name="spot" of="{{ picture }}" style="stretch" w="figure"/>{% endif %}
  {% for rating in five %}{{ stepping_stone(rating, color) }}{% endfor %}
</row>
{% endfor %}
{{ limit("failure", "bad", "Over " ~ rules.die ~ ": impossible. Somebody owes you an apology.") }}
<grid cols="3" gap="l" grow="5">
  {{ rock_place("For: −%d each" | format(rules.rock_shift), "for", "good", "The roller’s own rocks") }}
  {{ rock_place("Against: +%d each" | format(rules.rock_shift), "against", "bad", "Everyone else’s rocks") }}
  {{ rock_place("The pot†", "pot", "accent", "If all spent, rocks wait here") }}
</grid>
{% endblock %}
