{# The frame of every full page but the sheets. Set `title` and `subtitle`, and fill `body`.
   With a `zoom`, the type grows up to that much and the blocks spread out, to fill the page.
   Set `dagger` to false on a page that states no rules. #}
{% import "shared/common.xml" as common %}
{% import game.key ~ "/parts.xml" as parts %}
<page valign="{{ 'spread' if zoom is defined }}" zoom="{{ zoom | default(1) }}">
  {% set banner = parts.narrow_banner if face.is_tight and parts.narrow_banner is defined else parts.banner %}
  {{ banner(title, subtitle | default("")) }}
  <continued><text style="label">{{ title }}, continued</text></continued>
  {% block body %}{% endblock %}
  {{ common.footer(seed, dagger | default(true), face.is_tight) }}
</page>
