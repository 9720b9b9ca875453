{# Components that several kobie pages use. #}

{% component banner(title, subtitle="") %}
<row gap="l" valign="bottom">
  <column>
    <text style="label" color="accent">{{ game.title }}</text>
    <h1>{{ title }}</h1>
    <text color="muted">{{ subtitle }}</text>
  </column>
  <logo h="spot"/>
  <art name="parade" of="{{ title }}" style="parade"/>
</row>
{% endcomponent %}

{% component icon(name, size, color="accent") %}
<art name="icon" of="{{ name }}" w="{{ size }}" color="{{ color }}"/>
{% endcomponent %}

{% component pill_label(words, color) %}
<text style="pill-label" color="{{ color }}">{{ words }}</text>
{% endcomponent %}

{# The Champion or Failure skill in a rounded box, or room to write one. #}
{% component pill(is_best, skill, size="heading") %}
{% set label, color = ("Champion of", "good") if is_best else ("Failure of", "bad") %}
<row style="pill" fill="{{ color }}-tint" stroke="{{ color }}">
  {{ icon("crown", "thumb", "sun") if is_best else icon("puddle", "thumb", "bad") }}
  <column>
    {{ pill_label(label, color) }}
    <text font="body-bold" size="{{ size }}" min="body" lines="1" h="xxl" valign="middle"
          field="{{ label if not skill }}">{{ skill }}</text>
  </column>
</row>
{% endcomponent %}

{% component list_heading(is_skilled) %}
{% set color = "good" if is_skilled else "bad" %}
<row gap="s" valign="middle" keep="next" pad="0 xs">
  {{ icon("up" if is_skilled else "down", "subhead", color) }}
  <h2 color="{{ color }}">{{ "Skilled" if is_skilled else "Unskilled" }}</h2>
</row>
{% endcomponent %}
