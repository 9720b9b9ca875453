{% set view = sheet(c) %}
<page style="card-back" pad="{{ 'body' if face.is_tight else 'xl' }}">
  <column fill="{{ view.accent }}" cut="l" pad="{{ 'xs' if face.is_tight else 'm m s' }}" gap="xs" grow="1">
    <art name="emblem" of="{{ view.emblem }}" h="subhead" grow="1" color="paper"/>
    <text style="card-title" color="paper" align="center">{{ view.name }}</text>
  </column>
  <column fill="paper" cut="l" pad="s m" gap="xs" valign="middle" h="{{ 0 if face.is_tight else 112 }}">
    <text style="name-line" size="lead" h="0" align="center">{{ view.weapon }}</text>
    {% if not face.is_tight %}
    <row gap="s">
      {% for strike in view.strikes if strike.picture %}
      <art name="weapon" of="{{ strike.picture }}" color="{{ view.color }}"/>
      {% endfor %}
    </row>
    {% endif %}
    {% if view.mods %}
    <text style="card-text" font="narrow-italic" align="center">
      {{ view.mods | map(attribute="name") | map("replace", " ", "\u00a0") | join(", ") }}
    </text>
    {% endif %}
    <text style="card-text ruled" edges="t" pad="xs 0 0">
      <b>{{ view.semblance.name }}.</b> {{ view.semblance_text }}
    </text>
  </column>
</page>
