{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}
{% set view = sheet(c) %}

{% component reminder() %}
<text size="lead" pad="s 0 0">
  Roll the rating or more on the <b>d{{ rules.die }}</b>.
  Your rocks: <b>−{{ rules.rock_shift }}</b> each. Theirs: <b>+{{ rules.rock_shift }}</b> each.
</text>
{% endcomponent %}

<page style="tent" pad="xxl headline">
  <row gap="xl" valign="middle">
    <column style="tent-picture">{{ common.likeness(view.picture, view.portrait, "outing", "window") }}</column>
    <column gap="s">
      <h1 style="solid" pad="0 0 {{ 'xs' if inward else 'l' }}"
          size="{{ 'banner' if inward else 'poster' }}">{{ view.name }}</h1>
      {% if inward %}
      <text size="subhead" lines="1">Was once {{ view.background | article }} <b>{{ view.background }}</b></text>
      {% endif %}
      <row gap="l">{{ parts.pill(true, view.champion) }}{{ parts.pill(false, view.failure) }}</row>
      {% if inward %}
      {{ reminder() }}
      {{ common.tent_imprint(seed, broken) }}
      {% else %}
      {{ common.played_by(player) }}
      {% endif %}
    </column>
  </row>
</page>
