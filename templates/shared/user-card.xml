<page style="card">
  {% once %}<layer pad="6"><column style="card-frame" stroke="{{ color }}"/></layer>{% endonce %}
  <continued><text style="card-title" size="11" color="{{ color }}">{{ card.title }}</text></continued>
  <text style="card-title" size="14" fill="{{ color }}" color="paper" radius="3" pad="6 7" align="center" valign="middle" h="30">{{ card.title }}</text>
  {% if card.type %}
  <text font="narrow-bold" size="9" fill="{{ tint }}" pad="2.5 6" align="center">{{ card.type }}</text>
  {% endif %}
  <text size="{{ 13 if brief else 11 }}" pad="2 1" grow="1" align="{{ 'center' if brief else 'left' }}" valign="{{ 'middle' if brief else 'top' }}">{{ card.text | rich }}</text>
  {% if card.footer %}
  <text style="small" size="8" font="narrow-italic" stroke="{{ color }}" edges="t" pad="4 0 0" align="center">{{ card.footer | rich }}</text>
  {% endif %}
</page>
