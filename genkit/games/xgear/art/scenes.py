"""Whole pictures: the rules at work, streets to stand in, a mystery, a boss found out."""

from genkit.art.dealer import Dealer
from genkit.art.shapes import Art, Shape, circle, overlaid
from genkit.core.errors import squash
from genkit.games.xgear.art import things
from genkit.games.xgear.art.covers import loot
from genkit.games.xgear.art.folders import (
    BOSSES,
    SCENES,
    STREETS,
)

_MOON = (359, 32, 122, 122)
_RING_RADIUS = 14
_RING_INSET = 25
"""The least room from a ring's centre to the picture's edge, where a card is cut."""


def scene(name: str) -> Art:
    return SCENES.choose("scene", name).art(current="ink")


def street(seed: str) -> Art:
    return Dealer(seed, "xgear street").deal(STREETS).art()


def crime(title: str) -> Art:
    """The roofs by night, with what a mystery is about on a parapet before the moon."""
    return overlaid(scene("rooftops"), loot(title).fitted(*_MOON, current="ink"))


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
            return overlaid(picture, *marks)
    return picture
