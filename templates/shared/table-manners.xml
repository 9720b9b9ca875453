{# The first of the pages that bring a booklet to whole sheets. It must fit one page, in large print too. #}
{% extends "shared/handout.xml" %}
{% import game.key ~ "/cover-parts.xml" as own %}
{% set title = "A good table" %}
{% set subtitle = "Read these out before you begin." %}
{% set dagger = false %}

{% component manner(name, words) %}
<column gap="xxs" pad="s 0 0"><h2>{{ name }}</h2><text>{{ words }}</text></column>
{% endcomponent %}

{% block body %}
{{ manner("Anyone may call a pause", "Skip it, change it or take a break. Nobody has to say why.") }}
{{ manner("Share the limelight", "If you have just had a big moment, ask someone quiet what they do.") }}
{{ manner("Build on each other’s ideas", "A friend’s daft plan is a present. Add to it before you argue.") }}
{{ manner("Enjoy the bad rolls", "They are the part that you will still be telling next year.") }}
{{ manner("Guess now, look it up later", "If a rule takes a minute to find, agree on something fair and play on.") }}
{{ own.vignette("manners") }}
{% endblock %}
