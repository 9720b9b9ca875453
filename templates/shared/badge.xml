{% import "shared/covers.xml" as covers %}
{% import "shared/convention-parts.xml" as convention %}
{% import game.key ~ "/cover-parts.xml" as own %}
{% set is_low = face.height < 160 %}
<page pad="lead" gap="s" valign="spread">
  <row gap="l" valign="middle">
    <column w="{{ 52 if game.key == 'kobie' else 84 }}">
      {{ covers.logotype(24 if is_low else 30, "accent" if own.on_sky == "accent" else "ink") }}
    </column>
    <text style="label" min="tiny" lines="2" align="right">{{ event | truncate(60, true, "…") }}</text>
  </row>
  <row gap="l" valign="middle">
    {% if c %}
    <column w="{{ 62 if is_low else 76 }}" fill="tint" stroke="accent" line="thick" radius="xl" clip="true">
      {{ own.likeness(c) }}
    </column>
    {% endif %}
    <column gap="xs">{{ convention.badge_name(name, note) }}</column>
  </row>
  {{ convention.badge_band(("Playing " ~ c.name) if c else game.gm_title ~ ", " ~ game.title) }}
</page>
