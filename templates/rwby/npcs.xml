{% extends "shared/npcs.xml" %}
{% block portrait %}<art name="head" of="{{ npc.portrait }}" w="seal"/>{% endblock %}
