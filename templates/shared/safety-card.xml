{% extends "shared/card.xml" %}
{% set title = "Pause" %}
{% component bar() %}<space w="xxl" h="poster" fill="accent" radius="s"/>{% endcomponent %}
{% block body %}
<space grow="1"/>
<row gap="xl" align="center">{{ bar() }}{{ bar() }}</row>
<text style="card-title" size="headline" align="center">Pause</text>
<text align="center">Not fun for you? <b>Tap this card.</b> You never need to say why.</text>
<text style="small" align="center">
  We skip it, change it or take a break, then play on. People matter more than the story.
</text>
<space grow="1"/>
{% endblock %}
