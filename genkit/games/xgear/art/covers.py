"""A mystery's covers: the stolen thing in a district's street, and a thief who could be anyone."""

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.shapes import Art, Group, framed
from genkit.games.xgear.art.folders import CASES, COVERS, DISTRICTS, ITEMS, SPOTS

_LOOT_SIZE = 208


def loot(title: str) -> Drawing:
    """What a mystery is about."""
    return CASES.find(title) or likeliest(ITEMS, title) or SPOTS["lorekeepers-book"]


def _theft(of: str, thief: Drawing) -> Art:
    title, _, district = of.partition("|")
    town = DISTRICTS.find(district) or DISTRICTS["wine-sot"]
    x, y = (middle - _LOOT_SIZE / 2 for middle in thief.points["loot"])
    layers = (
        town.part("sky", current="ink"),
        thief.part("far", current="ink"),
        Group((town.part("street", current="ink"),), *thief.points["street"]),
        thief.part("near", current="ink"),
        loot(title).fitted(x, y, _LOOT_SIZE, _LOOT_SIZE, current="ink"),
    )
    return framed(layers, thief.width, thief.height)


def case(of: str) -> Art:
    """Of `TITLE|DISTRICT`: a square picture, which leaves a kit's cover room for the party."""
    return _theft(of, COVERS["creeping"])


def cover(of: str) -> Art:
    """Of a cover's name, or of `TITLE|DISTRICT`."""
    if "|" in of or of == "kit":
        return _theft(of, COVERS["looming"])
    return COVERS.choose("cover", of).art()
