"""Whole pictures: the rules at work, streets to stand in, a kit's cover, a boss found out."""

from genkit.art.dealer import Dealer
from genkit.art.likeness import likeliest
from genkit.art.shapes import Art, Shape, circle
from genkit.core.errors import squash
from genkit.games.xgear.art import things
from genkit.games.xgear.art.folders import BOSSES, CASES, COVERS, ITEMS, SCENES, SPOTS, STREETS

_MEDALLION = (127, 166, 146, 146)
_RING_RADIUS = 19


def scene(name: str) -> Art:
    return SCENES.choose("scene", name).art(current="ink")


def street(seed: str) -> Art:
    return Dealer(seed, "xgear street").deal(STREETS).art()


def case(title: str) -> Art:
    """A kit's cover, with what its mystery is about in the medallion."""
    subject = CASES.find(title) or likeliest(ITEMS, title) or SPOTS["lorekeepers-book"]
    town = COVERS["kit"].art(current="ink")
    return town._replace(parts=(*town.parts, subject.fitted(*_MEDALLION, current="ink")))


def weak_spot(of: str) -> Art:
    """Of `BOSS|LOCATION`: the boss, with that location ringed if its drawing has such a point."""
    name, _, location = of.partition("|")
    picture = things.boss(name)
    for key, (x, y) in BOSSES[things.boss_picture(name)].points.items():
        if squash(key) == squash(location):
            ring = circle(x, y, _RING_RADIUS)
            marks = Shape(ring, stroke="ink", width=6), Shape(ring, stroke="#ffd24a", width=3.4)
            return picture._replace(parts=(*picture.parts, *marks))
    return picture
