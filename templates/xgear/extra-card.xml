{% extends "shared/card.xml" %}
{% set title, zoom = name, 1.2 if name in ("Flair table", "Lorekeeper") else 1 %}
{% block body %}
<text style="card-title" size="21" lines="1">{{ name }}</text>
<art name="flourish" h="8" color="accent"/>
{% if name == "Flair table" %}
<column gap="1" grow="1" valign="spread">{% for power in flair %}<text style="small" size="8" leading="1.1"><b>{{ loop.index }}. {{ power.name }}.</b> {{ power.text }}</text>{% endfor %}</column>
{% elif name == "Lorekeeper" %}
<text style="rules" size="9">{{ lore_gain }}</text>
<column gap="2" grow="1" valign="spread">{% for cost, use in lore_costs %}<row gap="5" valign="middle"><text style="badge" w="14" h="14">{{ cost }}</text><text style="rules" size="9">{{ use }}</text></row>{% endfor %}</column>
{{ common.write_in("Held by") }}
<ticks cell="15" count="8" start="1" align="center"/>
{% else %}
<art name="icon" of="{{ {'Decline Gear': 'crack', 'Flair': 'spark', 'Setback': 'scales', 'Peril': 'skull', 'Stop-Harm': 'shield', 'Fate': 'hourglass'}[name] }}" h="14" grow="1" pad="3 22" color="accent"/>
<text style="rules" size="{{ 10 if name == 'Fate' else 12 }}" min="7" align="center" pad="0 0 3">{{ fate if name == "Fate" else dict(extras)[name] }}</text>
{% if name == "Fate" %}{{ common.write_in("Aspect") }}{% endif %}
{% if name in ("Fate", "Setback") %}<ticks cell="11" gap="1" start="1" align="center" count="{{ rules.fate_dice * rules.fate_die if name == 'Fate' else rules.setback_die }}"/>{% endif %}
{% endif %}
{% endblock %}
{% block foot %}{% if name not in ("Decline Gear", "Peril") %}<text style="fine" size="7" align="center">{{ "This table is our house rule." if name == "Flair table" else "† Our house rule." }}</text>{% endif %}{% endblock %}
