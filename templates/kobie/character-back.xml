{% import "kobie/card-parts.xml" as boxes %}
{% set rocks = rocks_of(c) %}
{% set height = 12 if face.is_tight else (face.height - 74) / rocks | length - 4 %}
{% set side = [[height - 4, face.width * 0.27] | min, 10] | max %}

{% component rock_line(rock, color, side, height) %}
<column fill="{{ color }}-tint" radius="l" h="{{ height }}" grow="1" valign="middle" pad="xxs s xxs {{ side + 8 }}">
  <layer pad="0 0 0 s" valign="middle"><art name="rock" of="{{ rock.picture }}" w="{{ side }}"/></layer>
  <text style="card-title" size="{{ 'body' if face.is_tight else 'subhead' }}" min="tiny" lines="3" color="{{ color }}">
    {{ rock.name }}
  </text>
</column>
{% endcomponent %}

<page pad="lead" gap="{{ 'xs' if face.is_tight else 's' }}" fill="plum" bleed="trbl">
  <column>
    <text style="card-title" lines="1" min="small" color="paper" align="center">{{ c.name }}</text>
    {% if not face.is_tight %}<text style="pill-label" color="paper" align="center">My special rocks</text>{% endif %}
  </column>
  {% if face.is_tight %}
  <column fill="paper" radius="l">{{ boxes.skill_lists(sheet(c).skill_pairs) }}</column>
  {% endif %}
  {% for rock in rocks %}{{ rock_line(rock, loop.cycle("sky", "accent", "good"), side, height) }}{% endfor %}
</page>
