{% macro banner(title, subtitle="") %}
<row gap="10" valign="bottom">
  <column>
    <text style="label" color="accent">{{ game.title }}</text>
    <h1>{{ title }}</h1>
    <text color="muted">{{ subtitle }}</text>
  </column>
  <logo h="44"/>
  <art name="parade" of="{{ title }}" w="236" large="skip"/>
</row>
{% endmacro %}

{% macro card_frame() %}
<layer pad="6"><column style="card-frame"/></layer>
{% endmacro %}

{# The Champion or Failure skill, in its rounded box. #}
{% macro pill(best, skill, size=15, icon=26) %}
{% set color = "good" if best else "bad" %}
<row style="pill" fill="{{ color }}-tint" stroke="{{ color }}">
  {% once %}<art name="icon" of="{{ 'crown' if best else 'puddle' }}" w="{{ icon }}" color="{{ 'sun' if best else 'bad' }}"/>{% endonce %}
  <column>
    {% once %}<text style="pill-label" color="{{ color }}">{{ "Champion of" if best else "Failure of" }}</text>{% endonce %}
    <text font="body-bold" size="{{ size }}" min="10" lines="1" h="{{ size * 1.25 }}" valign="middle" field="{{ '' if skill else 'Champion of' if best else 'Failure of' }}">{{ skill }}</text>
  </column>
</row>
{% endmacro %}

{% macro list_heading(good, size=14) %}
<row gap="4" valign="middle" keep="next" pad="0 2">
  <art name="icon" of="{{ 'up' if good else 'down' }}" w="{{ size - 2 }}" color="{{ 'good' if good else 'bad' }}"/>
  <h2 size="{{ size }}" color="{{ 'good' if good else 'bad' }}">{{ "Skilled" if good else "Unskilled" }}</h2>
</row>
{% endmacro %}

{% macro fact(icon, label, words, size=9) %}
{% if words %}
<row gap="5" valign="top">
  {% once %}<art name="icon" of="{{ icon }}" w="{{ size + 2 }}" color="accent"/>{% endonce %}
  <text style="small" size="{{ size }}"><b>{{ label }}</b> {{ words }}</text>
</row>
{% endif %}
{% endmacro %}
