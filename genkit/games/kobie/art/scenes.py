"""Kobies out in the world: each quest's place and the thing that it is about, and the cover."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, placed, rectangle, shapes_in
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import kobie
from genkit.games.kobie.art.folders import PLACES, THINGS, TITLES

WIDTH, HEIGHT = 300, 200
_STRIP_TOP, _STRIP_HEIGHT = 58, 131.25
_PARTY_SIZES = (0.46, 0.46, 0.6)
_POSTER_VIEW = (24.5, 150, 1.75)
"""Where a place begins, and its size."""
_ANYWHERE = ("meadow", "forest", "mountains", "village", "castle", "river")


def quest(text: str) -> Art:
    """`GOAL|PLACE|BACKDROP|ART`. The last two name drawings, or else the words choose them."""
    parts = _parts(text, ground=182, size=1)
    return Art((Group(parts, clip=rectangle(0, 0, WIDTH, HEIGHT)),), WIDTH, HEIGHT)


def scene(text: str) -> Art:
    """The same, as a low strip."""
    frame = rectangle(0, _STRIP_TOP, WIDTH, _STRIP_HEIGHT)
    strip = Group(_parts(text, ground=180, size=0.8), y=-_STRIP_TOP, clip=frame)
    return Art((placed(strip, size=160 / WIDTH),), 160, 70)


def cover(seed: str) -> Art:
    """A whole page. Its top third is left clear for the logotype, and its foot for a title."""
    land, dealer = TITLES["cover"], Dealer(ascii(seed), "cover")
    party = [
        placed(kobie(dealer, coat, walking=True), *land.points[f"kobie-{number}"], size)
        for number, coat, size in zip(
            (1, 2, 3), dealer.rng.sample(COATS, 3), _PARTY_SIZES, strict=True
        )
    ]
    parts = (land.part("back"), *party, land.part("front"))
    return Art(
        (Group(parts, clip=rectangle(0, 0, land.width, land.height)),), land.width, land.height
    )


def poster(text: str) -> Art:
    """A whole page: the quest's place and thing in an arch, over a lawn for the party."""
    frame = TITLES["poster"]
    place, thing, _ = _cast(text)
    view = Group((place, placed(thing, 194, 186)))
    parts = (
        frame.part("back"),
        Group((placed(view, *_POSTER_VIEW),), clip=_outline(frame.part("window"))),
        frame.part("window"),
        frame.part("front"),
    )
    whole = rectangle(0, 0, frame.width, frame.height)
    return Art((Group(parts, clip=whole),), frame.width, frame.height)


def _outline(part: Group) -> str:
    return next(shapes_in(part)).path


def _parts(text: str, ground: float, size: float) -> tuple[Group, ...]:
    place, thing, hero = _cast(text)
    return place, placed(thing, 202, ground, size * 0.98), placed(hero, 62, ground + 4, size * 0.55)


def _cast(text: str) -> tuple[Group, Group, Group]:
    """A place, a thing and a kobie."""
    goal, where, backdrop, picture = f"{text}|||".split("|")[:4]
    dealer = Dealer(ascii(goal), "scene")
    hero = kobie(dealer, dealer.rng.choice(COATS), walking=True)
    place = _chosen(PLACES, "backdrop", backdrop, where) or likeliest(PLACES, goal)
    thing = _chosen(THINGS, "picture", picture, goal) or THINGS["signpost"]
    return (place or PLACES[dealer.rng.choice(_ANYWHERE)]).part(), thing.part(), hero


def _chosen(folder: ArtSet, what: str, name: str, words: str) -> Drawing | None:
    return folder.choose(what, name) if name else likeliest(folder, words)
