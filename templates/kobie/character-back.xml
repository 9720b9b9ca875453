{% import "kobie/card-parts.xml" as boxes %}

{% component rock_line(rock) %}
<column grow="1" pad="0 0 0 {{ 'heading' if face.is_tight else 'poster' }}" valign="middle" h="lead">
  <layer>
    <art name="rock" of="{{ rock.picture }}" w="{{ 'lead' if face.is_tight else 'spot' }}" style="stretch"/>
  </layer>
  <text style="card-text" size="lead">{{ rock.name }}</text>
</column>
{% endcomponent %}

<page pad="0" gap="0" fill="tint">
  <column fill="plum" pad="lead lead s" bleed="trl">
    <text style="band" pad="0" h="0">{{ c.name }}</text>
    <text style="pill-label" min="tiny" color="paper" align="center">
      {{ "Skills and" if face.is_tight else "My" }} special rocks
    </text>
  </column>
  <column pad="s lead subhead" gap="xs" grow="1">
    {{ boxes.skill_lists(sheet(c).skill_pairs) if face.is_tight }}
    {% for rock in rocks_of(c) %}{{ rock_line(rock) }}{% endfor %}
  </column>
</page>
