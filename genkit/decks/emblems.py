"""Our pictures for a card that has none: an emblem that its words suggest, in a scene."""

from collections.abc import Iterable
from functools import lru_cache

from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art
from genkit.core.installed import TEMPLATES
from genkit.decks.colours import scene_tones

FOLDER = TEMPLATES / "cards"
EMBLEMS, BACKDROPS, HALOS = (ArtSet(FOLDER / name) for name in ("emblems", "backdrops", "halos"))
_SHARES_OF_A_HALO = {"wreath": 0.58, "night": 0.68, "wilds": 0.88}
_USUAL_SHARE = 0.76


def suggested(phrases: Iterable[str]) -> str:
    """The name of the emblem for the first phrase that has one, or nothing."""
    found = (likeliest(EMBLEMS, phrase) for phrase in phrases if phrase)
    return next((drawing.name for drawing in found if drawing), "")


@lru_cache(maxsize=256)
def backdrop(text: str) -> Art:
    """`SCENE COLOUR`."""
    scene, _, colour = text.partition(" ")
    return BACKDROPS.choose("backdrop", scene).art(**scene_tones(colour))


@lru_cache(maxsize=1024)
def medallion(text: str) -> Art:
    """`SCENE COLOUR EMBLEM`: the scene's halo, round the emblem if one is named."""
    scene, colour, name = f"{text}  ".split(" ")[:3]
    parts = HALOS.choose("halo", scene).art(**scene_tones(colour)).parts
    if not name:
        return Art(parts)
    side = 100 * _SHARES_OF_A_HALO.get(scene, _USUAL_SHARE)
    margin = (100 - side) / 2
    return Art((*parts, EMBLEMS.choose("emblem", name).fitted(margin, margin, side, side)))
