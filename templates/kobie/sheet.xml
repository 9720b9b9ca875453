{# The character sheet, from the top down. To add a box, write it where it should go, as in:
   <column style="outline"><h3>Friends</h3><lines count="2" field="Friends"/></column> #}
{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}
{% import "kobie/sheet-parts.xml" as boxes %}
{% set view = sheet(c) %}
<page style="half">
  <continued><text style="label">{{ view.name or game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}

  <row gap="xl" grow="1" pad="0 0 xs">
    {# On the left: the portrait and rocks #}
    <column style="portrait-column">
      {% block portrait %}
      {{ common.likeness(view.picture, view.portrait, "portrait" if c else "outline", "portrait") }}
      {% endblock %}
      <column style="panel" pad="s l m" gap="xxs">
        {{ boxes.rocks_heading() }}
        {% for rock in view.rocks %}{{ boxes.rock_line(rock) }}{% endfor %}
      </column>
    </column>

    {# On the right: the name and skills #}
    <column gap="l">
      {% block name %}
      <row gap="l" valign="{{ 'middle' if c else 'bottom' }}">
        {% if c %}
        <h1>{{ view.name }}</h1>
        {% else %}
        <column><text style="label">My name is</text><text style="blank" h="thumb" field="Name"/></column>
        {% endif %}
        {{ boxes.player_box(player, event) }}
      </row>
      {% if c %}
      <text size="subhead" lines="1">Was once {{ view.background | article }} <b>{{ view.background }}</b></text>
      {% else %}
      <row gap="s" valign="bottom">
        <text size="subhead" w="fit">Was once a</text><text style="blank" field="Was once a"/>
      </row>
      {% endif %}
      {% endblock %}
      <row gap="l">{{ parts.pill(true, view.champion) }}{{ parts.pill(false, view.failure) }}</row>
      <row gap="l" grow="1">
        <column style="skill-list">
          {{ parts.list_heading(true) }}
          {% for skill in view.skilled %}{{ boxes.skill_line(skill) }}{% endfor %}
        </column>
        <column style="skill-list">
          {{ parts.list_heading(false) }}
          {% for skill in view.unskilled %}{{ boxes.skill_line(skill) }}{% endfor %}
        </column>
      </row>
    </column>
  </row>

  {% if c and (c.rewards or c.keepsakes) %}
  <column style="panel" pad="s l" gap="xxs">{{ common.winnings(winnings(c)) }}</column>
  {% endif %}
  {% block how_to_play %}{{ boxes.how_to_play() }}{% endblock %}
  {{ common.footer(seed, true if c and c.keepsakes else false) }}
</page>
