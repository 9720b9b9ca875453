{# A slip for each person, to cut apart. #}
{% import "shared/common.xml" as common %}

{% component mark(logotype) %}<art name="{{ logotype }}" w="poster" h="headline" large="skip"/>{% endcomponent %}

<page gap="s">
  <grid cols="{{ 1 if large_print else 2 }}" gap="0">
    {% for person in people %}
    <column stroke="line" line="thin" dash="s" pad="lead xl" gap="xs" keep="whole">
      {% if person.name %}
      <h2 size="title" lines="1">{{ person.name }}</h2>
      {% else %}
      {{ common.write_in("Name") }}
      {% endif %}
      <text style="label" min="tiny" lines="1">{{ [event, date] | select | join(" · ") or "Your games" }}</text>
      {% for stop in person.stops %}
      <row style="ruled" edges="t" pad="xs 0 0" gap="m" valign="middle">
        <column>
          <text style="strong" size="lead" color="{{ 'ink' if stop.table else 'muted' }}">
            {{ [stop.slot, stop.table] | select | join(" · ") or "No table" }}
          </text>
          <text style="rules">{{ [stop.game, stop.role] | select | join(": ") }}</text>
        </column>
        {{ mark(logotypes[stop.key]) if logotypes.get(stop.key) }}
      </row>
      {% endfor %}
    </column>
    {% endfor %}
  </grid>
  {{ common.footer(seed, false) }}
</page>
