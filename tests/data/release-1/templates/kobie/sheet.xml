{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}
<page style="half">
  <continued><text style="label">{{ c.name if c else game.title }}, continued</text></continued>
  {% if broken %}{{ common.house_rules(broken) }}{% endif %}
  <row gap="14" grow="1" pad="0 0 2">
    <column w="180" gap="5">
      {% block portrait %}
      <art name="{{ 'portrait' if c else 'outline' }}" of="{{ (c.portrait or c.name) if c }}" h="150" grow="1"/>
      {% endblock %}
      <column style="panel" pad="5 9 6" gap="1">
        {% once %}<text style="pill-label" size="12" color="accent">Special rocks: start with {{ rules.starting_rocks }}</text>{% endonce %}
        {% for place in range(rules.starting_rocks) %}
        {% set rock = c.rocks[place] if c and place < c.rocks | length else "" %}
        {% once %}
        <row gap="5" valign="middle">
          <art name="rock" of="{{ rock or place }}" w="19"/>
          <text style="{{ 'small' if rock else 'blank' }}" size="9.5" field="{{ '' if rock else 'Rock' }}">{{ rock | sentence }}</text>
        </row>
        {% endonce %}
        {% endfor %}
      </column>
    </column>
    <column gap="8">
      {% block name %}
      <row gap="10" valign="middle">
        {% if c %}<h1 size="36">{{ c.name }}</h1>{% else %}<column><text style="label">My name is</text><text style="blank" h="28" field="Name"/></column>{% endif %}
        {% once %}
        <column w="160" gap="1">
          <row gap="4" valign="middle"><text style="pill-label" size="12" color="muted" align="right">{{ game.title }}</text><logo h="18"/></row>
          {{ common.write_in("Player", player) }}
          {% if event %}<text style="fine" align="right">{{ event }}</text>{% endif %}
        </column>
        {% endonce %}
      </row>
      {% if c %}
      <text size="13.5" lines="1">Was once {{ c.background | article }} <b>{{ c.background }}</b></text>
      {% else %}
      <row gap="5" valign="bottom"><text size="13.5" w="fit">Was once a</text><text style="blank" field="Was once a"/></row>
      {% endif %}
      {% endblock %}
      <row gap="9">
        {% for best in (true, false) %}
        {% set skill = (c.champion if best else c.failure) if c else "" %}
        {% once %}{{ parts.pill(best, skill) }}{% endonce %}
        {% endfor %}
      </row>
      <row gap="9" grow="1">
        {% for good in (true, false) %}
        <column pad="0 4" keep="whole">
          {% once %}{{ parts.list_heading(good) }}{% endonce %}
          {% set kind = "skilled" if good else "unskilled" %}
          {% for skill in (c[kind] if c else [""] * rules[kind]) %}
          {% once %}<text style="skill" field="{{ '' if skill else 'Skill' }}">{{ skill }}</text>{% endonce %}
          {% endfor %}
        </column>
        {% endfor %}
      </row>
    </column>
  </row>
  {% block how_to_play %}
  {% once %}
  <row style="outline" pad="6 8" gap="7">
    {% call common.step(1, "small") %}<b>Say what you try.</b> Argue from your skills until all agree a Difficulty Rating.{% endcall %}
    {% call common.step(2, "small") %}<b>Spend rocks.</b> Each of yours is −{{ rules.rock_shift }} to the rating. Each of anyone else’s is +{{ rules.rock_shift }}.{% endcall %}
    {% call common.step(3, "small") %}<b>Roll the d{{ rules.die }}.</b> Meet or beat the rating to succeed. Anyone may tell the tale.{% endcall %}
    {% call common.step(4, "small") %}<b>Pass spent rocks,</b> one by one, to whoever has fewest and spent none.{% endcall %}
  </row>
  {% endonce %}
  {% endblock %}
  {% once %}{{ common.footer(seed, false) }}{% endonce %}
</page>
