{# Components that several Champion Quest pages use. #}

{% component titles(title, subtitle) %}
<column>
  <text style="label" color="accent">{{ game.title }}</text>
  <h1 style="solid">{{ title }}</h1>
  <text font="narrow" color="muted">{{ subtitle }}</text>
</column>
{% endcomponent %}

{# For a booklet, where one picture on every chapter would grow stale. #}
{% component narrow_banner(title, subtitle="") %}
<row gap="xl" valign="middle" stroke="ink" line="thick" edges="b" pad="0 0 xs">
  {{ titles(title, subtitle) }}<logo h="spot"/>
</row>
{% endcomponent %}

{% component banner(title, subtitle="") %}
<row gap="xl" valign="middle" stroke="ink" line="thick" edges="b" pad="0 0 xs">
  <art name="icon" of="crest" w="spot" color="accent" large="skip"/>
  {{ titles(title, subtitle) }}
  <logo h="spot"/>
  <art name="spot" of="charge" style="banner-art"/>
</row>
{% endcomponent %}

{% component heading(title, note="") %}
<row style="tab-row"><h2 style="tab">{{ title }}</h2><text style="tab-note" align="right">{{ note }}</text></row>
{% endcomponent %}

{# Its share of the room that is left on a face, between two sections. #}
{% macro air() %}<space h="0" grow="1" large="skip"/>{% endmacro %}

{# A worked-out number, with its name and parts small under it. With no value, it is the form field `field`. #}
{% component tile(value, name, note="", size="heading", name_size="note", field="") %}
<column style="tile">
  <text style="number solid" size="{{ size }}" h="{{ size }}" field="{{ field if value == '' }}">{{ value }}</text>
  <text style="strong tight" size="{{ name_size }}" min="tiny" lines="1" align="center">{{ name }}</text>
  {% if note %}<text style="fine tight" align="center">{{ note }}</text>{% endif %}
</column>
{% endcomponent %}

{# A number over its name, for the strip at the foot of a card. #}
{% component figure(value, name, width="*", size="subhead") %}
<column w="{{ width }}">
  <text style="number solid" size="{{ size }}" lines="1">{{ value }}</text>
  <text style="fine solid" color="ink" align="center" pad="xxs 0 0">{{ name }}</text>
</column>
{% endcomponent %}

{# A number on a shape. With no value, it is the form field `field`. #}
{% component plate(shape, value, style, size="heading", color="ink", is_solid=false, field="") %}
<column style="{{ style }}">
  {% if not large_print %}
  <layer><art name="plate" of="{{ shape }}{{ ' solid' if is_solid }}" color="{{ color }}" h="tiny" grow="1"/></layer>
  {% endif %}
  <text style="plated" size="{{ size }}" color="{{ 'paper' if is_solid and not large_print else 'ink' }}"
        pad="0 0 {{ 'xs' if shape in ('health', 'defence') else 0 }}" field="{{ field if not value }}">
    {{ value or "" }}
  </text>
</column>
{% endcomponent %}

{% component shield(defence, accent) %}
{% if large_print %}
<row gap="s">
  {{ plate("defence", defence.roll.bonus, "card-plate", field=defence.roll.name) }}
  <text><b>{{ defence.roll.name }}</b> {{ defence.roll.parts }}, {{ defence.note }}</text>
</row>
{% else %}
<column align="center" gap="xxs">
  {{ plate("defence", defence.roll.bonus, "defence-plate", color=accent, is_solid=defence.is_best,
           field=defence.roll.name) }}
  <text style="strong solid" align="center">{{ defence.roll.name }}</text>
  <text style="fine solid" align="center">{{ defence.roll.parts }}, {{ defence.note }}</text>
</column>
{% endif %}
{% endcomponent %}

{% macro shields(view) %}
<grid cols="{{ 2 if large_print else view.defences | length }}" gap="0">
  {% for defence in view.defences %}{{ shield(defence, view.accent if defence.is_best else "ink") }}{% endfor %}
</grid>
{% endmacro %}

{# A character's head, or their own picture, in a cut frame. #}
{% macro head(view, width) %}
<art name="head" of="{{ view.portrait }}" src="{{ view.picture }}" w="{{ width }}"
     fill="tint" stroke="{{ view.accent }}" line="medium" cut="m" clip="true"/>
{% endmacro %}

{% component ladder() %}
<column gap="xs" keep="whole">
  <text style="label" color="accent">Thresholds: the total to meet or beat</text>
  <grid cols="{{ rungs | length }}" gap="xs">
    {% for rung in rungs %}
    <column stroke="ink" line="{{ rung.weight }}" edges="b" pad="0 0 s">
      <text style="number" size="subhead">{{ rung.threshold }}</text>
      <text style="card-text" lines="1" align="center">{{ rung.name }}</text>
    </column>
    {% endfor %}
  </grid>
</column>
{% endcomponent %}

{# What beating an enemy's Defense earns, a row for each margin. #}
{% component margin_rows(style, air=2) %}
<column>
  <text style="{{ style }} strong ruled" stroke="ink" pad="0 0 xxs">Beat Defense by</text>
  {% for margin in margins %}
  <column style="{{ 'ruled' if not loop.last }}" pad="{{ air }} 0 {{ air }} {{ 0 if large_print else 'title' }}">
    {% if large_print %}
    <text style="{{ style }}"><b>{{ margin }}</b> {{ margins[margin] }}</text>
    {% else %}
    <layer pad="{{ air }} 0 0"><text style="{{ style }} strong" color="accent">{{ margin }}</text></layer>
    <text style="{{ style }}">{{ margins[margin] }}</text>
    {% endif %}
  </column>
  {% endfor %}
</column>
{% endcomponent %}

{# A place for the marker at each level of the Rule of Cool, each `rise` taller than the last. #}
{% component cool_track(height="headline", circle="heading", number="small", words="fine", rise=0) %}
<grid cols="{{ cool_levels | length }}" gap="xs">
  {% for cool in cool_levels %}
  <column valign="bottom">
    <row style="plate" h="{{ height }}" gap="xs" pad="{{ 2 + rise * cool.level }} s xs"
         valign="{{ 'bottom' if rise else 'middle' }}"
         fill="cool-{{ [cool.level, 4] | min }}" dash="{{ 'xs' if loop.last else 0 }}">
      <ticks w="fit" cell="{{ circle }}" shape="circle" start="{{ cool.level }}" size="{{ number }}" color="ink"
             fill="paper" field="Rule of Cool"/>
      <text style="{{ words }}" color="ink" align="center">{{ cool.check }}<br/>{{ cool.damage }}</text>
    </row>
  </column>
  {% endfor %}
</grid>
{% endcomponent %}

{% component status_key(across, icon="headline") %}
<grid cols="{{ across }}" gap="xs">
  {% for name in statuses %}
  <row gap="s" valign="middle">
    <art name="token" of="{{ name }}" w="{{ icon }}" large="skip"/>
    <text style="small tight" min="tiny"><b>{{ name }}</b><br/>{{ statuses[name] }}</text>
  </row>
  {% endfor %}
</grid>
{% endcomponent %}

{# An enemy in its setting, or the file that its pack names. It fills its box, and is cropped to it. #}
{% component encounter(numbers, phase=1) %}
{% if numbers.file %}
<image src="{{ numbers.file }}" fit="cover" grow="1"/>
{% else %}
<art name="encounter" of="{{ numbers.picture }}|{{ phase }}" fit="cover" grow="1" color="accent"/>
{% endif %}
{% endcomponent %}

{% component attack_line(attack) %}
<row gap="xs" valign="bottom">
  <text style="small strong solid" lines="1" min="tiny">{{ attack.name }}</text>
  <text style="card-text solid" w="fit">defend <b>{{ attack.threshold }}</b> or take <b>{{ attack.damage }}</b></text>
</row>
{% endcomponent %}

{# An enemy's attacks in words, inside a <text>. #}
{% macro enemy_facts(enemy) %}
<b>{{ enemy.attack.name }}:</b> defend {{ enemy.attack.threshold }} or take {{ enemy.attack.damage }}.<br/>
<b>{{ enemy.special.name }}</b> (Special): defend {{ enemy.special.threshold }} or take {{ enemy.special.damage }}.
{{ enemy.special.text }}
{% endmacro %}
