"""Stencil icons, and Dust: its elements and the forms in which it is carried."""

from genkit.art.shapes import Art
from genkit.games.rwby.art.folders import DUST, DUST_FORMS, ICONS


def icon(name: str) -> Art:
    return ICONS.choose("icon", name).art()


def dust(text: str) -> Art:
    """`"fire"` is the element's icon, and `"fire phial"` the object. Packs may add elements."""
    words = text.split()
    # A pack's element may be two words, such as "hard light", and the second is then no form.
    if len(words) > 1 and (DUST.find(words[0]) or DUST_FORMS.find(words[-1])):
        return DUST_FORMS.choose("form of Dust", words[-1]).art()
    return (DUST.find(text) or DUST_FORMS["crystal"]).art()
