{% import "shared/common.xml" as common %}
{% import "kobie/topics.xml" as topics %}
<page style="half">
  <flow cols="3" gap="5" grow="1">
    {% for topic in topics.titles if topic != "turn" %}{{ topics.heading(topic) }}{{ topics.body(topic) }}{% endfor %}
  </flow>
  <art name="parade" of="rules" h="46"/>
  {{ common.footer(seed) }}
</page>
