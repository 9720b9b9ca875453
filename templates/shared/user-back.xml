<page style="card-back" pad="24">
  <layer pad="13"><column stroke="paper" line="1.5" radius="8" grow="1" pad="3"><column stroke="paper" line="0.5" radius="6" grow="1"/></column></layer>
  <row gap="5" align="center" valign="middle">{% for size in (7, 12, 7) %}<space w="{{ size }}" h="{{ size }}" radius="{{ size }}" fill="paper"/>{% endfor %}</row>
  <logo h="50" w="90"/>
  <text font="display" size="{{ 22 if words | length < 60 else 11 }}" lines="5" color="paper" align="center">{{ words | rich }}</text>
</page>
