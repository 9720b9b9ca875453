{# A lone quest's cover: one picture, with the words laid over it. #}
{% import "kobie/story-cover.xml" as story_cover %}
<column grow="1" pad="l 0">
  <layer><art name="cover" of="{{ scene }}" fit="cover" grow="1"/></layer>
  {{ story_cover.heading(title, face.width - 36, 0.115) }}
  <space grow="1"/>
  <row pad="0 xxl">
    <space/>
    <column style="cover-tag" fill="paper">
      <text style="example-name" size="{{ 'lead' if face.is_tight else 'heading' }}">{{ subtitle }}</text>
      <text style="fine" align="center" large="skip">{{ game.credit }}</text>
    </column>
    <space/>
  </row>
</column>
