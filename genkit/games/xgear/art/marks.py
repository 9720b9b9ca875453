"""Marks and icons, by name."""

from genkit.art.shapes import Art
from genkit.games.xgear.art.folders import ASPECTS, ICONS, QUALITIES, SUITS


def aspect(name: str) -> Art:
    return ASPECTS.choose("Aspect", name).art()


def quality(name: str) -> Art:
    return QUALITIES.choose("quality", name).art()


def suit(name: str) -> Art:
    return SUITS.choose("suit", name).art()


def icon(name: str) -> Art:
    return ICONS.choose("icon", name).art()
