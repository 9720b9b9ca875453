{% extends "xgear/adventure-page.xml" %}
{% set reader = "referee" %}
{% set chapter = "The suspects" %}
{% set subtitle = adventure.mystery.title ~ ". A suspect knows only what is on their card." %}
{% set zoom = 1.05 %}
{% set case = adventure.whodunit %}
{% set knack = (case.clues | selectattr("topic", "eq", "knack") | first).facts[0].value %}
{% set reasons = {"look": "the wrong look", "unable": "cannot " ~ knack, "alibi": "an alibi"} %}
{% set across = 1 if large_print else 3 %}

{% block body %}
{# A row for each part, so that the parts of neighbours line up. #}
{% for some in case.suspects | batch(across) %}
<column grow="{{ 0 if large_print else 1 }}" pad="0 0 s" keep="whole">
  <row gap="xl" grow="1" large="skip">
    {% for suspect in some %}
    <column style="suspect-window">
      <layer><art name="street" of="{{ suspect.role }}" style="backdrop"/></layer>
      <layer pad="xs 0 0"><art name="bust" of="{{ suspect.portrait }}" style="stretch" valign="bottom"/></layer>
    </column>
    {% endfor %}
  </row>
  <row gap="xl">
    {% for suspect in some %}
    <text style="name-band" fill="{{ 'accent' if suspect.name == case.culprit.name else 'ink' }}">
      {{ suspect.name }}
    </text>
    {% endfor %}
  </row>
  <row gap="xl" pad="s 0">
    {% for suspect in some %}
    <column gap="xs">
      <text style="small"><b>{{ suspect.role | sentence }}.</b> {{ suspect.manner }}</text>
      <text style="small"><b color="accent">Secret.</b> {{ suspect.secret }}</text>
    </column>
    {% endfor %}
  </row>
  <row gap="xl">
    {% for suspect in some %}
    <text style="verdict">
      {% if suspect.name == case.culprit.name %}
      <b color="accent">The culprit</b>
      {% else %}
      <b>Ruled out:</b>
      {% for test in adventure.proof.cleared[suspect.name] %}{{ reasons[test] }}{{ "; " if not loop.last }}{% endfor %}
      {% endif %}
    </text>
    {% endfor %}
  </row>
</column>
{% endfor %}
<text style="small">
  <b>Questioning.†</b> One who is treated kindly, and then asked with a Luck test, confides their secret; if innocent,
  they later cancel the damage of one miss in the finale. <b>Told why their story cannot be true,</b> {{ case.liar }}
  blurts out their secret, and the hint to the sub boss.
</text>

<column gap="m">
  {{ parts.bar("The clues", "Stuck? For a Lorekeeper’s question, explain one clue that they hold") }}
  <grid cols="{{ across }}" gap="l">
    {% for clue in case.clues %}
    {% set tellers = case.suspects | selectattr("topic", "eq", clue.topic) | map(attribute="name") | list %}
    <row gap="s" valign="top" keep="whole">
      {{ parts.picture("clue", clue.art, "clue-picture") }}
      <column gap="xxs">
        <text style="small"><b>{{ clue.name }}</b></text>
        <text style="prop-text">{{ clue.means }}</text>
        <text style="fine" size="note">
          Spot {{ adventure.finds[clue.name].spot }}{{ ", or ask " ~ tellers | listed("or") if tellers }}
        </text>
      </column>
    </row>
    {% endfor %}
  </grid>
</column>
{% endblock %}
