{% extends "shared/card.xml" %}
{% set title = "Pause" %}
{% block body %}
<space grow="1"/>
<row gap="12" align="center"><space w="20" h="58" fill="accent" radius="3"/><space w="20" h="58" fill="accent" radius="3"/></row>
<text style="card-title" size="24" align="center">Pause</text>
<text align="center">Not fun for you? <b>Tap this card.</b> You never need to say why.</text>
<text style="small" align="center">We skip it, change it or take a break, then play on. People matter more than the story.</text>
<space grow="1"/>
{% endblock %}
