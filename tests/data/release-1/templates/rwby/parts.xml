{% macro banner(title, subtitle="") %}
<row gap="12" valign="middle" stroke="ink" line="2" edges="b" pad="0 0 6">
  <art name="icon" of="crest" w="48" color="accent" large="skip"/>
  <column>
    <text style="label" color="accent">{{ game.title }}</text>
    <h1 size="32">{{ title }}</h1>
    <text font="narrow" color="muted">{{ subtitle }}</text>
  </column>
  <logo h="44"/>
  <art name="slashes" w="96" color="accent" large="skip"/>
</row>
{% endmacro %}

{% macro card_frame(color="ink") %}
<layer pad="6"><column style="card-frame" stroke="{{ color }}"/></layer>
{% endmacro %}

{% macro heading(title, note="") %}
<row gap="6" valign="bottom" keep="next" stroke="ink" edges="b">
  <h2 style="tab">{{ title }}</h2><text style="small" color="muted" align="right" pad="0 0 2">{{ note }}</text>
</row>
{% endmacro %}

{# A worked-out number, with its name and parts small beside it. #}
{% macro tile(value, name, note="", size=15, field="") %}
<column style="tile">
  <text style="number" size="{{ size }}" h="{{ size * 1.1 }}" field="{{ field if value == '' }}">{{ value }}</text>
  <text style="strong" size="{{ 8 if size < 15 else 9 }}" min="7" lines="1" leading="1.1" align="center">{{ name }}</text>
  {% if note %}<text style="fine" size="7" leading="1.1" align="center">{{ note }}</text>{% endif %}
</column>
{% endmacro %}

{% macro ladder() %}
<grid cols="{{ rules.ladder | length }}" gap="2">
  {% for threshold, name in rules.ladder.items() %}
  <column stroke="ink" line="{{ 0.4 + 0.35 * loop.index0 }}" edges="b" pad="0 0 3">
    <text style="number" size="13">{{ threshold }}</text><text style="fine" color="ink" size="8" min="7" lines="1" align="center">{{ name }}</text>
  </column>
  {% endfor %}
</grid>
{% endmacro %}

{% macro cool_track(height=26) %}
<grid cols="{{ rules.soft_cap + 2 }}" gap="3">
  {% for level in range(rules.soft_cap + 2) %}
  <row stroke="ink" line="0.6" cut="5" h="{{ height }}" gap="3" pad="2 4" valign="middle" dash="{{ 2 if loop.last else 0 }}">
    <ticks w="fit" cell="{{ height * 0.6 }}" shape="circle" start="{{ level }}" size="{{ height * 0.36 }}" color="ink" field="Rule of Cool"/>
    <text style="{{ 'fine' if height < 40 else 'strong' }}" color="ink" align="center">{{ natural_dice + level }}d{{ rules.die }}<br/>{{ rules.damage_dice + level }}d{{ rules.damage_die }}</text>
  </row>
  {% endfor %}
</grid>
{% endmacro %}

{% macro enemy_facts(enemy) %}
<b>{{ enemy.attack.name }}:</b> defend {{ enemy.attack.threshold }} or take {{ enemy.attack.damage }}.<br/>
<b>{{ enemy.special.name }}</b> (Special): defend {{ enemy.special.threshold }} or take {{ enemy.special.damage }}. {{ enemy.special.text }}
{% endmacro %}
