{% component heading() %}
<text style="pill-label" color="muted" align="center" stroke="line" edges="b" pad="0 0 xs">My special rocks</text>
{% endcomponent %}

{% component rock_picture(rock) %}
<column grow="1" pad="xs 0 0">
  <art name="rock" of="{{ rock.picture }}" h="body" grow="1"/>
  <text style="small tight" min="tiny" lines="1" h="lead" align="center">{{ rock.name }}</text>
</column>
{% endcomponent %}

<page style="card-back" pad="xl">
  <column style="card-plate" fill="paper" pad="m" gap="xs" grow="1">
    <text style="card-title" size="headline" lines="1" h="headline" align="center">{{ c.name }}</text>
    {{ heading() }}
    {% for rock in rocks_of(c) %}{{ rock_picture(rock) }}{% endfor %}
  </column>
</page>
