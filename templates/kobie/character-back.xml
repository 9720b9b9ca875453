<page style="card-back" pad="12">
  <column fill="paper" stroke="ink" line="1.5" radius="16" pad="7 7 6" gap="2" grow="1">
    <text style="card-title" size="22" lines="1" h="24" align="center">{{ c.name }}</text>
    {# A saved file may name no rocks: each then gets a picture alone. #}
    {% set rocks = c.rocks or range(rules.starting_rocks) | list %}
    {% once %}<text style="pill-label" color="muted" align="center" stroke="line" edges="b" pad="0 0 3">My special rocks</text>{% endonce %}
    {% for rock in rocks %}
    {% once %}
    <column grow="1" pad="2 0 0">
      <art name="rock" of="{{ rock }}" h="10" grow="1"/>
      <text style="small" min="7" leading="1.1" lines="1" h="11" align="center">{{ rock | sentence if rock is string }}</text>
    </column>
    {% endonce %}
    {% endfor %}
  </column>
</page>
