{# What a convention's pages share. They need no game, so other games' pages use them too. #}

{% component place(label, room, slot, size) %}
<text style="table-sign" size="{{ size }}" color="accent">{{ label }}</text>
{% if room %}<text style="table-sign" size="banner" min="subhead">{{ room }}</text>{% endif %}
{% if slot %}<text font="body-bold" size="headline" min="lead" lines="1" align="center">{{ slot }}</text>{% endif %}
{% endcomponent %}

{% component story_and_gm(story, gm) %}
{% if story %}
<rule/>
<text font="display" size="headline" min="subhead" lines="2" align="center" style="tight">{{ story }}</text>
{% endif %}
{% if gm %}<text size="title" min="lead" lines="1" align="center">Run by <b>{{ gm }}</b></text>{% endif %}
{% endcomponent %}

{% component occasion(event, date) %}
<row gap="l" valign="middle" align="center">
  <logo/>
  <text style="label" size="lead" min="note" lines="2" align="center">{{ [event, date] | select | join(" · ") }}</text>
</row>
{% endcomponent %}

{% component tick() %}<ticks pad="0 xs"/>{% endcomponent %}

{# The first word is the one that is read across a room. #}
{% component badge_name(name, note) %}
{% set words = name.split(" ") %}
{% set calling = 1 if words[0] | length > 2 else 2 %}
{% if name %}
<text style="solid" font="display" size="banner" min="subhead" lines="1">{{ words[:calling] | join(" ") }}</text>
{% if words[calling:] %}
<text style="strong solid" size="heading" min="note" lines="1">{{ words[calling:] | join(" ") }}</text>
{% endif %}
{% else %}
<text style="blank" h="spot"></text>
{% endif %}
{% if note %}<text style="solid" size="lead" min="note" lines="1" color="muted">{{ note }}</text>{% endif %}
{% endcomponent %}

{% component badge_band(words) %}
<text style="strong solid" size="lead" min="note" lines="1" align="center" fill="accent" color="paper" radius="s"
      pad="s m">{{ words | truncate(56, true, "…") }}</text>
{% endcomponent %}
