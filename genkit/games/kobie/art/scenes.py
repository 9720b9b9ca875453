"""Kobies out in the world: each quest's place and the thing that it is about."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, framed, placed, rectangle
from genkit.games.kobie.art.acting import player
from genkit.games.kobie.art.figure import kobie
from genkit.games.kobie.art.folders import PLACES, THINGS

WIDTH, HEIGHT = 300, 200
_STRIP_TOP, _STRIP_HEIGHT = 58, 131.25
_ANYWHERE = ("meadow", "forest", "mountains", "village", "castle", "river")


def quest(text: str) -> Art:
    """`GOAL|PLACE|BACKDROP|ART`. The last two name drawings, or else the words choose them."""
    parts = _parts(text, ground=185, size=0.94)
    return framed(parts, WIDTH, HEIGHT)


def scene(text: str) -> Art:
    """The same, as a low strip."""
    frame = rectangle(0, _STRIP_TOP, WIDTH, _STRIP_HEIGHT)
    strip = Group(_parts(text, ground=182, size=0.78), y=-_STRIP_TOP, clip=frame)
    return Art((placed(strip, size=160 / WIDTH),), 160, 70)


def _parts(text: str, ground: float, size: float) -> tuple[Group, ...]:
    place, thing = setting(text)
    hero = kobie(*player(ascii(text.partition("|")[0]), "scene"), walking=True)
    return (
        place.part(),
        placed(thing.part(), 202, ground, size * 0.98),
        placed(hero, 62, ground + 4, size * 0.55),
    )


def setting(text: str) -> tuple[Drawing, Drawing]:
    """A quest's place, and the thing that it is about."""
    goal, where, backdrop, picture = f"{text}|||".split("|")[:4]
    dealer = Dealer(ascii(goal), "scene")
    place = _chosen(PLACES, "backdrop", backdrop, where) or likeliest(PLACES, goal)
    thing = _chosen(THINGS, "picture", picture, goal) or THINGS["signpost"]
    return place or PLACES[dealer.rng.choice(_ANYWHERE)], thing


def _chosen(folder: ArtSet, what: str, name: str, words: str) -> Drawing | None:
    return folder.choose(what, name) if name else likeliest(folder, words)
