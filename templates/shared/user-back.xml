{% component bar() %}<space w="banner" h="xs" radius="xxs" fill="paper"/>{% endcomponent %}
<page style="card-back" pad="headline" gap="l">
  <layer pad="xl">
    <column stroke="paper" line="medium" radius="l" grow="1" pad="xs">
      <column fill="pattern" radius="m" grow="1"/>
    </column>
  </layer>
  <logo h="spot" w="seal"/>
  {{ bar() }}
  <text font="display" size="{{ 'headline' if words | length < 60 else 'lead' }}"
        lines="5" color="paper" align="center">{{ words | rich }}</text>
  {{ bar() }}
</page>
