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

{# A skill in a rounded box, or room to write one. #}
{% component pill(label, skill, size, color, picture, picture_color) %}
<row style="pill" fill="{{ color }}-tint" stroke="{{ color }}">
  {{ icon(picture, "thumb", picture_color) }}
  <column>
    {{ pill_label(label, color) }}
    <text font="body-bold" size="{{ size }}" min="body" lines="1" h="xxl" valign="middle"
          field="{{ label if not skill }}">{{ skill }}</text>
  </column>
</row>
{% endcomponent %}

{% component champion(skill, size="heading") %}
{{ pill("Champion of", skill, size, "good", "crown", "sun") }}
{% endcomponent %}

{% component failure(skill, size="heading") %}
{{ pill("Failure of", skill, size, "bad", "puddle", "bad") }}
{% endcomponent %}
