{# The components of the character sheet. An empty text leaves room to write. #}
{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}

{% component rocks_heading() %}
<text style="pill-label" size="subhead" lines="1" color="accent">
  Special rocks: start with {{ rules.starting_rocks }}
</text>
{% endcomponent %}

{% component rock_line(rock) %}
<row gap="s" valign="middle">
  <art name="rock" of="{{ rock.picture }}" w="title"/>
  {% if rock.name %}<text style="rules">{{ rock.name }}</text>{% else %}<text style="blank" field="Rock"/>{% endif %}
</row>
{% endcomponent %}

{% component player_box(player, event) %}
<column style="player-column">
  <row gap="s" valign="middle">
    <text style="pill-label" size="subhead" color="muted" align="right">{{ game.title }}</text>
    <logo h="title"/>
  </row>
  {{ common.player(player, event) }}
</column>
{% endcomponent %}

{% component skill_line(skill) %}
<text style="skill" edges="{{ 't' if skill else 'b' }}" field="{{ 'Skill' if not skill }}">{{ skill }}</text>
{% endcomponent %}

{% component how_to_play() %}
<row style="outline" pad="m l" gap="body">
  {% call common.step(1, "small") %}
    <b>Say what you try.</b> Argue from your skills until all agree a Difficulty Rating.
  {% endcall %}
  {% call common.step(2, "small") %}
    <b>Spend rocks.</b> Yours lower the rating by {{ rules.rock_shift }} each.
    Other players’ raise it by {{ rules.rock_shift }}.
  {% endcall %}
  {% call common.step(3, "small") %}
    <b>Roll the d{{ rules.die }}.</b> Meet or beat the rating to succeed. Anyone may tell the tale.
  {% endcall %}
  {% call common.step(4, "small") %}
    <b>Pass spent rocks,</b> one by one, to whoever has fewest and spent none.
  {% endcall %}
</row>
{% endcomponent %}
