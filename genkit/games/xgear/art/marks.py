"""Marks and icons, by name."""

from genkit.art.shapes import Art, Group
from genkit.games.xgear.art.folders import (
    ASPECTS,
    ICONS,
    ITEMS,
    QUALITIES,
    SHAPES,
    SPOTS,
    SUITS,
    TOKENS,
)

_GEAR_AS_SPOTS = {"city-map": "roll-of-sewer-maps"}


def aspect(name: str) -> Art:
    return ASPECTS.choose("Aspect", name).art()


def quality(name: str) -> Art:
    return QUALITIES.choose("quality", name).art()


def suit(name: str) -> Art:
    return SUITS.choose("suit", name).art()


def icon(name: str) -> Art:
    return ICONS.choose("icon", name).art()


def spot(name: str) -> Art:
    if name in _GEAR_AS_SPOTS:
        return ITEMS[_GEAR_AS_SPOTS[name]].art()
    return SPOTS.choose("spot drawing", name).art(current="ink")


def token(name: str) -> Art:
    return TOKENS.choose("token", name).art(current="ink")


def shape(of: str) -> Art:
    """A shape's name, perhaps followed by `mirrored`, `upended` or both."""
    name, *turns = of.split() or [""]
    art = SHAPES.choose("shape", name).art()
    x, across = (art.width, -1) if "mirrored" in turns else (0, 1)
    y, down = (art.height, -1) if "upended" in turns else (0, 1)
    return art._replace(parts=(Group(art.parts, x, y, across, down),))
