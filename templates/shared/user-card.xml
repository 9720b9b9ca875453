{# A card from a user's file, in the style that `look` names. #}
{% extends "cards/" ~ look ~ "/front.xml" %}
