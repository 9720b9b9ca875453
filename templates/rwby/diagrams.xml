{# Small diagrams that show a rule at work, with the rules' own numbers. #}
{% import "rwby/parts.xml" as parts %}

{% component arrow() %}<art name="plate" of="arrow" w="body" color="accent"/>{% endcomponent %}

{% component sign(words) %}
<text font="display" size="title" w="fit" color="muted" pad="0 0 xl">{{ words }}</text>
{% endcomponent %}

{# A number on a drawing, with a word under it. #}
{% component piece(drawing, value, words, color="ink") %}
<column align="center" gap="xs">
  <column style="die">
    <layer><art name="plate" of="{{ drawing }}" h="tiny" grow="1"/></layer>
    <text style="plated" size="heading" color="{{ color }}">{{ value }}</text>
  </column>
  <text style="small solid strong" align="center" lines="1" min="tiny">{{ words }}</text>
</column>
{% endcomponent %}

{# One roll with the dice that the picture beside it shows. #}
{% component check(leap) %}
{% set first, second = [9, rules.die] | min, [7, rules.die] | min %}
{% set total = first + second + leap.bonus %}
<text large="only">
  {{ first }} + {{ second }} + Jump {{ leap.bonus }} makes {{ total }}
  {{- ", which beats " ~ leap.threshold if total > leap.threshold }}.
</text>
<row style="tile" pad="m l" gap="xs" large="skip">
  {{ piece("red-die", first, "d" ~ rules.die, "paper") }}{{ sign("+") }}
  {{ piece("red-die", second, "d" ~ rules.die, "paper") }}{{ sign("+") }}
  {{ piece("tile", leap.bonus, "Jump") }}{{ sign("=") }}
  {{ piece("burst", total, "Beats " ~ leap.threshold if total > leap.threshold else "Total") }}
</row>
{% endcomponent %}

{% component pool(shape, color, name, size) %}
<column align="center" gap="xs">
  <art name="plate" of="{{ shape }} solid" color="{{ color }}" h="banner"/>
  <text style="small solid" align="center"><b>{{ name }}</b><br/>{{ size }}</text>
</column>
{% endcomponent %}

{% component pools() %}
<row style="tile" pad="m l" gap="xs" grow="1" large="skip">
  <art name="enemy" of="wolf" w="poster" color="accent"/>{{ arrow() }}
  {{ pool("aura", "#2466b8", "Aura", "PER+%d" % rules.aura_base) }}{{ arrow() }}
  {{ pool("health", "accent", "Health", "END+%d" % rules.health_base) }}
  <column stroke="line" edges="l">{{ pool("capacity", "#d9a21b", "Capacity", "DIS+%d" % rules.capacity_base) }}</column>
</row>
{% endcomponent %}

{% component defences() %}
<row gap="s" large="skip">
  {% for name, pair in defence_pairs.items() %}
  <row style="tile" gap="xs" pad="s">
    <art name="icon" of="shield" w="subhead" color="accent"/>
    <text style="card-text solid" lines="2"><b>{{ name }}</b><br/>{{ pair | join("+") }}</text>
  </row>
  {% endfor %}
</row>
{% endcomponent %}

{# A sample turn: moves first, then as many attacks as are allowed. #}
{% component turn() %}
<row gap="xs" large="skip">
  {% for action in range([rules.actions, 4] | min) %}
  {% set is_attack = loop.revindex <= rules.attacks %}
  <h2 style="tab" w="*" fill="{{ 'accent' if is_attack else '#2466b8' }}" align="center" lines="1" min="tiny" pad="s m">
    {{ loop.index }}. {{ "Attack" if is_attack else "Move" }}
  </h2>
  {% endfor %}
</row>
{% endcomponent %}
