{% import "kobie/card-parts.xml" as boxes %}
{% set rocks = rocks_of(c) %}
{% set side = 12 if face.is_tight else [(face.height - 70) / rocks | length - 8, face.width * 0.34] | min %}

{% component rock_line(rock, color, side, is_last) %}
<column fill="{{ color }}-tint" bleed="{{ 'rbl' if is_last else 'lr' }}" grow="1" valign="middle"
        pad="xxs lead {{ 'lead' if is_last else 'xxs' }} {{ side + 17 }}">
  <layer pad="0 0 {{ 'xxl' if is_last else 0 }} xxl" valign="middle">
    <art name="rock" of="{{ rock.picture }}" w="{{ side }}"/>
  </layer>
  <text style="card-title" size="{{ 'body' if face.is_tight else 'subhead' }}" min="tiny" lines="3" color="{{ color }}">
    {{ rock.name }}
  </text>
</column>
{% endcomponent %}

<page pad="0" gap="0">
  <column fill="plum" pad="lead lead s" bleed="trl">
    <text style="band" pad="0" h="0">{{ c.name }}</text>
    {% if not face.is_tight %}<text style="pill-label" color="paper" align="center">My special rocks</text>{% endif %}
  </column>
  {% if face.is_tight %}<column pad="xs small">{{ boxes.skill_lists(sheet(c).skill_pairs) }}</column>{% endif %}
  {% for rock in rocks %}
  {{ rock_line(rock, loop.cycle("sky", "accent", "good"), [side, 10] | max, loop.last) }}
  {% endfor %}
</page>
