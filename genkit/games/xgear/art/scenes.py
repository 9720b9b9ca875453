"""Whole pictures: the rules at work, streets to stand in, a mystery, a boss found out."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group, Shape, circle
from genkit.core.errors import squash
from genkit.games.xgear.art import things
from genkit.games.xgear.art.city.landmarks import landmark_for
from genkit.games.xgear.art.covers import loot
from genkit.games.xgear.art.folders import (
    BOSSES,
    SCENES,
    STREETS,
)

_MOON = (352, 30, 136, 136)
_ON_SITE = (10, 8, 80, 80)
_IN_VISTA = (116, 46, 98, 98)
_RING_RADIUS = 14
_RING_INSET = 25
"""The least room from a ring's centre to the picture's edge, where a card is cut."""


def scene(name: str) -> Art:
    return SCENES.choose("scene", name).art(current="ink")


def street(seed: str) -> Art:
    return Dealer(seed, "xgear street").deal(STREETS).art()


def _with(picture: Art, *parts: Shape | Group) -> Art:
    return picture._replace(parts=(*picture.parts, *parts))


def _landmark(of: str) -> Drawing:
    """Of a spot's name, or of `ART|NAME`."""
    art, bar, name = of.partition("|")
    return landmark_for(name, art) if bar else landmark_for(of)


def landmark(of: str) -> Art:
    return _with(scene("site"), _landmark(of).fitted(*_ON_SITE, current="ink"))


def vista(of: str) -> Art:
    """A wider view of a landmark, by night."""
    return _with(scene("vista"), _landmark(of).fitted(*_IN_VISTA, current="ink"))


def crime(title: str) -> Art:
    """The roofs by night, with what a mystery is about in the moon."""
    return _with(scene("rooftops"), loot(title).fitted(*_MOON, current="ink"))


def _inside(place: float, length: float) -> float:
    return min(max(place, _RING_INSET), length - _RING_INSET)


def weak_spot(of: str) -> Art:
    """Of `BOSS|LOCATION`: the boss, with that location ringed if its drawing has such a point."""
    name, _, location = of.partition("|")
    picture = things.boss(name)
    for key, (x, y) in BOSSES[things.boss_picture(name)].points.items():
        if squash(key) == squash(location):
            ring = circle(_inside(x, picture.width), _inside(y, picture.height), _RING_RADIUS)
            marks = Shape(ring, stroke="ink", width=6), Shape(ring, stroke="#ffd24a", width=3.4)
            return _with(picture, *marks)
    return picture
