{# For someone who plays none of our games, and blank for a walk-in. #}
{% import "shared/convention-parts.xml" as convention %}
<page pad="lead" gap="s" valign="spread">
  <row gap="l" valign="middle" stroke="accent" line="medium" edges="b" pad="0 0 s">
    <logo h="headline"/>
    <text style="label" size="lead" min="tiny" lines="1">{{ event | truncate(60, true, "…") or "Hello" }}</text>
  </row>
  <column gap="xs" pad="0 s">{{ convention.badge_name(name, note) }}</column>
  {% set playing = ((stop.role ~ ", " if stop.role else "Playing ") ~ stop.game) if stop else "" %}
  {{ convention.badge_band(playing or date or "Welcome") }}
</page>
