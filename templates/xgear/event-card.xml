{# A card that ran on to a second would spoil the shuffle, so a mini card gives up its story. #}
{% extends "xgear/card.xml" %}
{% import "xgear/parts.xml" as parts %}
{% import "xgear/card-parts.xml" as window %}
{% set view = event_view(card) %}
{% set title = encounter.title if encounter else "Fate" if card.is_fate else "An event" %}
{% set band = "accent" if view.color == "red" else "ink" %}
{% set has_strip = view.sub_boss and not face.is_tight %}
{% set share = 0.38 if face.is_tight else 0.43 if has_strip else 0.46 %}

{% component choices(roller, options, is_tight) %}
<text style="strong solid" size="note" min="tiny" align="center">{{ roller }}{{ ": pick a box" if options[1:] }}</text>
<row gap="xs" valign="middle">
  {% for option in options %}
  {% if not loop.first and not (is_tight or options[2:]) %}<text style="fine solid" w="fit">or</text>{% endif %}
  <column style="choice" gap="xxs">
    {% for aspect in option.aspects %}
    <row gap="xs" align="center" valign="middle">
      {{ parts.icon(aspect, "small", "accent") if not is_tight }}
      <text style="strong solid" size="{{ 'tiny' if is_tight else 'note' if options[2:] else 'small' }}" w="fit">
        {{ (brief_labels if options[2:] else labels)[aspect] }}{{ " +" if not loop.last }}
      </text>
    </row>
    {% endfor %}
  </column>
  {% endfor %}
</row>
{% endcomponent %}

{% block heading %}
<row style="top-band" fill="{{ band }}" gap="xxs" valign="middle">
  <text style="number solid" size="heading" min="lead" w="fit" color="paper">{{ view.rank }}</text>
  <art name="suit" of="{{ view.suit }}" w="{{ 'note' if face.is_tight else 'lead' }}" color="paper"/>
  <text style="solid" font="display" size="heading" min="tiny" lines="1" align="right" color="paper" pad="0 0 0 s">
    {{ title }}
  </text>
</row>
{% if has_strip %}
<text style="card-strip warning-strip" size="tiny" fill="{{ 'ink' if band == 'accent' else 'accent' }}">
  Sub boss {{ view.sub_boss }}
</text>
{% endif %}
{% endblock %}
{% block band %}{% endblock %}

{% block window %}
{% if encounter %}
{{ window.scene("event", event_picture(encounter.title, encounter.art, encounter.text), face, "under-title") }}
{% else %}
<layer pad="s">{{ parts.spot("fate" if card.is_fate else "event-cards", "stretch") }}</layer>
{% endif %}
{% endblock %}

{% block body %}
{% if encounter and not face.is_tight %}<text style="card-prose">{{ encounter.text }}</text>{% endif %}
{% endblock %}

{% block foot %}
{% if card.is_fate %}
<text style="choice card-rules" size="note" pad="xs s"><b>Fate.</b> {{ fate }}</text>
{% else %}
{{ choices(view.roller, view.choices, face.is_tight) }}
<text style="fine solid" color="ink" align="center">
  {{ view.miss }}
  {% if view.sub_boss and face.is_tight %}<br/><b color="accent">Sub boss {{ view.sub_boss }}</b>{% endif %}
</text>
{% endif %}
<column pad="0 xxl 0 0" h="lead" valign="bottom">
  <layer valign="bottom">
    <row gap="xxs" align="right" valign="middle">
      <text style="number solid" size="body" min="body" color="{{ view.color }}" w="fit">{{ view.rank }}</text>
      <art name="suit" of="{{ view.suit }}" w="note" color="{{ view.color }}"/>
    </row>
  </layer>
  <text style="fine solid">{{ "† Our house rule." if card.is_fate else "Expertise: " ~ view.expertise }}</text>
</column>
{% endblock %}
