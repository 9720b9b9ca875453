{% import "shared/common.xml" as common %}
{% import "kobie/topics.xml" as topics %}
<page style="half">
  <flow cols="3" gap="s" grow="1">
    {% for topic in topics.titles if topic != "turn" %}{{ topics.heading(topic) }}{{ topics.body(topic) }}{% endfor %}
  </flow>
  <art name="parade" of="rules" h="spot"/>
  {{ common.footer(seed) }}
</page>
