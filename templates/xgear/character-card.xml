{% extends "shared/card.xml" %}
{% set title = c.name %}
{% block body %}
{% set view = sheet(c) %}
{% set trade, hook, hp, held, slots = c.trade, c.hook, view.max_hp, c.points.make_rolls, view.slots %}
<art name="seal" of="{{ c.name }}" h="16" grow="1" color="accent"/>
<text style="card-title" size="19" lines="1">{{ c.name }}</text>
{% set keeps_lore = c.lorekeeper %}
{% once %}<text style="strong" size="9" color="accent" align="center">{{ [trade | sentence, "Lorekeeper" if keeps_lore, "House rules" if broken] | select | join(" · ") }}</text>{% endonce %}
{{ parts.targets(view.aspects, 3, 11, 13) }}
{% once %}
<text style="rules" size="9.5" align="center"><b>{{ hp }}</b> HP · <b>{{ held }}</b> Make-Roll{{ "s" if held != 1 }} · <b>{{ slots }}</b> slots</text>
<ticks cell="6.4" gap="0.8" group="{{ rules.hp_per_point }}" count="{{ hp }}" align="center"/>
{% endonce %}
{% once %}<text style="small" size="8" font="narrow-italic" align="center">{{ hook }}</text>{% endonce %}
{% endblock %}
