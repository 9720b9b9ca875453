{% import "shared/common.xml" as common %}
{% import "rwby/parts.xml" as parts %}
{% import "rwby/mission-parts.xml" as own %}

{% macro trial(check, setback, best) %}
{% set task = check.task %}
<column style="plate" gap="s" pad="0 0 m" clip="true" keep="whole">
  <row fill="tint" pad="s m" gap="m" valign="middle">
    <column gap="xxs">
      <h2 lines="1">{{ task.pair }} <span color="accent">{{ task.threshold }}</span></h2>
      <text style="card-text tight">
        {{ pairs[task.pair] | join("+") }}. Best: <b>+{{ check.bonus }}, {{ check.chance | percent }}</b><br/>
        {{ check.best }}
      </text>
    </column>
    {{ parts.head(best, "banner") if not large_print }}
  </row>
  <text style="rules strong tight" pad="0 m">{{ task.task }}</text>
  <text style="small tight" pad="0 m">
    <b color="accent">If it fails:</b> <i>{{ task.failure }}</i> {% if setback %}<b>{{ setback }}</b>{% endif %}
  </text>
</column>
{% endmacro %}

{% macro checks() %}
<column style="section" gap="m">
  {{ parts.heading(
    file.checks_scene ~ ". " ~ file.checks_title, "One try at each, by anyone. A failure costs you in the next fight.†"
  ) }}
  {{ own.aloud(mission.approach) }}
  <grid cols="{{ 1 if large_print else 3 }}" gap="m">{% for each in file.trials %}{{ trial(*each) }}{% endfor %}</grid>
</column>
{% endmacro %}

{% macro skirmish(fight) %}
<column style="section" gap="m">
  {% call own.opening(fight) %}
    {% call own.rule("target", "Beat them all in " ~ fight.clock | counted("round") ~ ".†") %}
      If not, the rest slip away, anyone knocked out comes round, and the showdown is an ambush.
    {% endcall %}
  {% endcall %}
  {% for enemy, copies in fight.squads %}{{ own.squad(enemy, copies, file.showdown.ground) }}{% endfor %}
</column>
{% endmacro %}

{% set team = file.moves | length | counted("hunter") %}
{% set facts = (mission.shape | replace("defence", "defense"), team, file.difficulty ~ " difficulty") %}
{% set leaders = (file.moves | map(attribute="sheet") | rejectattr("picture") | map(attribute="portrait") | list)[:1] %}
{% set enemy = (file.skirmish.squads | first).enemy %}
{% set scene = scene_of(enemy_numbers(enemy).picture ~ "|" ~ file.showdown.ground, leaders) %}
<page valign="spread" zoom="1.08">
  <continued><text style="label">{{ mission.title }}, continued</text></continued>
  {% block body %}
  <column gap="m">
    {% call own.hero(facts | join(" · "), mission.title, enemy, scene) %}
      <text style="aside" color="paper">{{ mission.place }}.</text>
      <text style="rules" color="paper" pad="s 0 0">
        <b color="{{ 'paper' if large_print else 'blush' }}">Goal:</b> {{ mission.goal }}
      </text>
    {% endcall %}
    <row gap="l" valign="bottom">
      <text style="rules"><b>Client:</b> {{ mission.client }}.</text>
      <text style="fine" w="{{ '*' if large_print else 'fit' }}">For the QM. Read out what has a bar beside it.</text>
      <logo h="title"/>
    </row>
    {{ own.aloud(mission.briefing) }}
  </column>
  {% if mission.opens_fighting %}
  {{ skirmish(file.skirmish) }}{{ checks() }}
  {% else %}
  {{ checks() }}{{ skirmish(file.skirmish) }}
  {% endif %}
  {% endblock %}
  {{ common.footer(seed) }}
</page>
