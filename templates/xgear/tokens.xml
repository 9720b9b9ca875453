{% extends "shared/handout.xml" %}
{% set title = "Tokens" %}
{% set dagger = false %}
{% set subtitle = "Pencil marks do just as well, if you would rather not cut." %}
{% block body %}
{% call(number) common.tokens("Points: " ~ rules.points ~ " each, to move between pools", (players * rules.points + 11) // 12 * 12, 12, 44) %}{% once %}<art name="icon" of="spark" h="20" color="ink"/>{% endonce %}{% endcall %}
{% call(number) common.tokens("Coins, in sp", (72 if players < 5 else 48), 12, 44) %}{% set worth = 5 if number < 12 else 1 %}{% once %}<text style="number" size="13" w="28" h="28" radius="14" stroke="accent" line="{{ 0.8 if worth == 1 else 2.5 }}">{{ worth }}</text>{% endonce %}{% endcall %}
{% call(number) common.tokens("Markers", 18, 9, 56) %}
{% set icon, name = ("eye", "Dark off") if number < 6 else ("crack", "Worn") if number < 16 else ("skull", "Sub boss") if number == 16 else ("group", "The party") %}
<art name="icon" of="{{ icon }}" h="24" color="accent"/><text style="small strong" align="center">{{ name }}</text>
{% endcall %}
{% endblock %}
