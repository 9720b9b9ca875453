{% extends "shared/npcs.xml" %}
{% block portrait %}<art name="portrait" of="{{ npc.portrait }}" style="npc-face"/>{% endblock %}
