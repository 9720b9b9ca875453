{# Components of a mission's pages. #}
{% import "rwby/parts.xml" as parts %}

{# A page's title, beside an enemy on a `ground`, or a `scene` for `face-off`. Use with call: the body goes under it. #}
{% component hero(label, title, enemy, scene="", ground="") %}
<row gap="0" cut="xl" clip="true" stroke="ink">
  <column style="hero-words">
    <text style="label" color="{{ 'paper' if large_print else 'blush' }}">{{ label }}</text>
    <h1 style="hero-title">{{ title }}</h1>
    {{ caller() }}
  </column>
  <column style="hero-picture" clip="true" valign="bottom">
    {% if scene %}
    <art name="face-off" of="{{ scene }}" fit="cover" grow="1"/>
    {% else %}
    {% set numbers = enemy_numbers(enemy) %}
    <art name="enemy-standee" of="{{ numbers.picture }}|{{ ground }}|0.65" src="{{ numbers.file }}"
         fit="cover" grow="1"/>
    {% endif %}
  </column>
</row>
{% endcomponent %}

{# A fight's heading and opening words, beside a small copy of its ground. Use with call: the body follows them. #}
{% component opening(fight) %}
{{ parts.heading(fight.scene ~ ". " ~ fight.title, "Lay out the map “" ~ fight.site ~ "”.") }}
<row gap="l" valign="middle">
  <column gap="m">{{ aloud(fight.text) }}{{ caller() }}</column>
  <art name="battle-map" of="{{ fight.ground }}" style="map-thumb"/>
</row>
{% endcomponent %}

{# Inside a <text>. #}
{% macro named(attack, is_special=false) %}
{% set notes = (["Special"] if is_special else []) + (["ranged"] if "ranged" in attack.tags else []) %}
<b>{{ attack.name }}</b>{{ " (" ~ notes | join(", ") ~ ")" if notes }}
{%- endmacro %}

{% component squad(enemy, copies, ground, note="") %}
{% set numbers = enemy_numbers(enemy) %}
<row style="plate" gap="l" pad="0 m 0 {{ 'm' if large_print else 0 }}" clip="true" keep="whole">
  <column style="squad-picture" fill="ink" valign="middle">
    <art name="enemy-standee" of="{{ numbers.picture }}|{{ ground }}|0.92" fit="cover" h="poster" grow="1"/>
  </column>
  <column gap="xxs" pad="s 0" valign="middle">
    <h2 size="subhead">{{ copies ~ " × " if copies }}{{ enemy.name }}{{ note }}</h2>
    <text style="small">
      {{ named(enemy.attack) }}:
      defend <b>{{ enemy.attack.threshold }}</b> or take <b>{{ enemy.attack.damage }}</b>.<br/>
      {{ named(enemy.special, true) }}:
      defend <b>{{ enemy.special.threshold }}</b> or take <b>{{ enemy.special.damage }}</b>. {{ enemy.special.text }}
      <br/><i>{{ enemy.ability }}</i>
    </text>
    <text large="only">Health {{ enemy.health }}, Defense {{ enemy.defense }}, bonus {{ numbers.bonus }}.</text>
  </column>
  <column style="squad-numbers" valign="middle" large="skip">
    <row gap="xs">
      {{ parts.figure(enemy.defense, "Defense") }}
      {{ parts.figure(numbers.bonus, "Bonus") }}
    </row>
    <text style="small" align="center" pad="xs 0 0"><b>{{ enemy.health }} Health</b> each. Left:</text>
    <grid cols="{{ [copies or 3, 2] | max if copies < 5 else (copies + 1) // 2 }}" gap="xs">
      {% for number in range(1, (copies or 3) + 1) %}
      <text style="fine write-box" h="{{ 'headline' if copies < 5 else 'title' }}" pad="xxs s">{{ number }}</text>
      {% endfor %}
    </grid>
  </column>
</row>
{% endcomponent %}

{% component aloud(words) %}
<text style="read-aloud" stroke="accent" line="thick" edges="l">{{ words }}</text>
{% endcomponent %}

{# Use with call: the body is the rule's words. #}
{% component rule(picture, name) %}
<row gap="m" valign="top" keep="whole">
  <art name="icon" of="{{ picture }}" w="title" color="accent" large="skip"/>
  <text style="rules"><b>{{ name }}</b> {{ caller() }}</text>
</row>
{% endcomponent %}

{# As `rule`, with its name on a line of its own. #}
{% component titled(picture, name) %}
<column gap="xs" keep="whole">
  <row gap="s" valign="middle">
    {% if picture %}<art name="icon" of="{{ picture }}" w="subhead" color="accent" large="skip"/>{% endif %}
    <h2 size="subhead" lines="1">{{ name }}</h2>
  </row>
  <text style="small">{{ caller() }}</text>
</column>
{% endcomponent %}

{% component rounds(count, spare=0) %}
<ticks w="fit" shape="circle" cell="heading" start="1" size="note" color="ink" count="{{ count }}" spare="{{ spare }}"/>
{% endcomponent %}
