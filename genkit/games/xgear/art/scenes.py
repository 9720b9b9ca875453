"""Whole pictures: the rules at work, streets to stand in, a mystery, a boss found out."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.shapes import Art, Group, Shape, circle, rectangle
from genkit.core.errors import squash
from genkit.games.xgear.art import things
from genkit.games.xgear.art.city.landmarks import landmark_for
from genkit.games.xgear.art.folders import (
    BOSSES,
    CAPERS,
    CASES,
    COVERS,
    DISTRICTS,
    ITEMS,
    SCENES,
    SPOTS,
    STREETS,
)

_ABOVE_PARTY, _ABOVE_SLEUTHS = 88, 102
_HELD_ALOFT = (296, 76, 68, 68)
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


def _subject(title: str) -> Drawing:
    return CASES.find(title) or likeliest(ITEMS, title) or SPOTS["lorekeepers-book"]


def _caper(of: str, top: float, *in_front: Group) -> Art:
    title, _, district = of.partition("|")
    if own := CAPERS.find(title):
        parts = [own.part(current="ink")]
    else:
        loot = _subject(title).fitted(*_HELD_ALOFT, current="ink")
        parts = [CAPERS["any-other"].part(current="ink"), loot]
    town = DISTRICTS.find(district) or DISTRICTS["wine-sot"]
    frame = rectangle(0, 0, town.width, town.height)
    people = Group((Group(tuple(parts), y=top), *in_front), clip=frame)
    return _with(town.art(current="ink"), people)


def case(of: str) -> Art:
    """Of `TITLE|DISTRICT`: the crime being done, with room in front for a kit's party."""
    return _caper(of, _ABOVE_PARTY)


def cover(of: str) -> Art:
    """Of a cover's name or, with two sleuths on its trail, of a case."""
    if "|" in of:
        return _caper(of, _ABOVE_SLEUTHS, COVERS["sleuths"].part(current="ink"))
    return case(of) if of == "kit" else COVERS.choose("cover", of).art()


def crime(title: str) -> Art:
    """The roofs by night, with what a mystery is about in the moon."""
    return _with(scene("rooftops"), _subject(title).fitted(*_MOON, current="ink"))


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
