{# A quest's or a skill's picture, or the file that its pack names. It fills its box, and is cropped to it. #}
{% component window(name, shown, height) %}
{% if shown.file %}
<image src="{{ shown.file }}" fit="cover" h="{{ height }}" grow="1"/>
{% else %}
<art name="{{ name }}" of="{{ shown.of }}" fit="cover" h="{{ height }}" grow="1"/>
{% endif %}
{% endcomponent %}
