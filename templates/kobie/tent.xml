{% import "shared/common.xml" as common %}
{% import "kobie/parts.xml" as parts %}
{% set view = sheet(c) %}

{% component reminder() %}
<text size="lead">
  Roll the rating or more on the <b>d{{ rules.die }}</b>.
  Your rocks: <b>−{{ rules.rock_shift }}</b> each. Theirs: <b>+{{ rules.rock_shift }}</b> each.
</text>
{% endcomponent %}

<page style="tent">
  <row gap="xl" valign="middle">
    {{ common.likeness(view.picture, view.portrait, w="figure") }}
    <column gap="s">
      <h1 style="tight" size="{{ 'banner' if inward else 'poster' }}">{{ view.name }}</h1>
      <row gap="l">{{ parts.champion(view.champion, "title") }}{{ parts.failure(view.failure, "title") }}</row>
      {% if inward %}
      {{ reminder() }}
      {{ common.tent_imprint(seed, broken) }}
      {% else %}
      {{ common.played_by(player) }}
      {% endif %}
    </column>
  </row>
</page>
