{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}
<page style="tent">
  <row gap="14" valign="middle">
    <art name="portrait" of="{{ c.portrait or c.name }}" w="128"/>
    <column gap="4">
      <h1 size="{{ 38 if inward else 54 }}" leading="1.2">{{ c.name }}</h1>
      <row gap="8">
        {% for best in (true, false) %}
        {% set skill = c.champion if best else c.failure %}
        {% once %}{{ parts.pill(best, skill, 17) }}{% endonce %}
        {% endfor %}
      </row>
      {% if inward %}
      {% once %}
      <text size="11">Roll the rating or more on the <b>d{{ rules.die }}</b>. Your rocks: <b>−{{ rules.rock_shift }}</b> each. Theirs: <b>+{{ rules.rock_shift }}</b> each.</text>
      <text style="fine" size="7">{{ "House rules · " if broken }}Seed {{ seed }} · genkit {{ version }}</text>
      {% endonce %}
      {% elif player %}
      <text size="17" min="10" lines="1"><span color="muted">Played by</span> <b>{{ player }}</b></text>
      {% else %}
      {% once %}{{ common.write_in("Played by") }}{% endonce %}
      {% endif %}
    </column>
  </row>
</page>
