{# One slot's list for the wall, in type that is read from two metres. #}
{% import "shared/common.xml" as common %}
{% import "shared/convention-parts.xml" as convention %}

{% component mark(logotype) %}<art name="{{ logotype }}" w="seal" h="banner" color="ink"/>{% endcomponent %}

{% component heading(slot) %}
<text style="table-sign" size="banner" fill="accent" color="paper" radius="m" pad="m xl">
  {{ slot or "Find your table" }}
</text>
{% endcomponent %}

{# Four full tables fill a page, and a line for the room comes out of their rows. #}
{% set row, likeness_size = ("thumb", "headline") if tables | selectattr("room") | list else ("banner", "thumb") %}

<page gap="l">
  {{ heading(slot) }}
  <continued>{{ heading(slot) }}</continued>
  {{ convention.occasion(event, date) if event or date }}
  {% block body %}
  <grid cols="{{ 1 if large_print else 2 }}" gap="l">
    {% for table in tables %}
    <column stroke="accent" line="medium" radius="m" pad="m l" keep="whole">
      <row gap="m" valign="middle" pad="0 0 s" stroke="accent" edges="b">
        <column>
          <h2 size="banner" min="headline" lines="1" style="solid">{{ table.label }}</h2>
          {% if table.room %}<text style="strong solid" size="headline" min="title">{{ table.room }}</text>{% endif %}
          <text style="strong tight" size="title" min="title">{{ table.game }}</text>
        </column>
        {{ mark(table.logotype) if table.logotype }}
      </row>
      {% if table.gm %}
      <text style="tight" font="narrow" size="title" min="title" pad="xs 0">Run by <b>{{ table.gm }}</b></text>
      {% endif %}
      {% for name, likeness in table.seats %}
      <row gap="m" valign="middle" h="{{ row }}">
        {% if likeness %}
        <art name="{{ likeness.art }}" of="{{ likeness.of }}" src="{{ likeness.picture }}"
             w="{{ likeness_size }}" h="{{ likeness_size }}"/>
        {% endif %}
        <text style="strong solid {{ 'blank' if not name }}" size="headline" min="headline">{{ name }}</text>
      </row>
      {% endfor %}
    </column>
    {% endfor %}
  </grid>
  {% if waiting %}
  <column gap="m" keep="whole">
    <h2 size="banner" min="headline">Wait list</h2>
    <grid cols="{{ 1 if large_print else 2 }}" gap="s">
      {% for place, name in waiting %}
      <text style="tight" font="narrow" size="headline" min="headline">{{ place }}. <b>{{ name }}</b></text>
      {% endfor %}
    </grid>
  </column>
  {% endif %}
  {% endblock %}
  {{ common.footer(seed, false) }}
</page>
