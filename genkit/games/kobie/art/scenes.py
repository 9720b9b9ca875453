"""Kobies out in the world: each quest's place and the thing that it is about, and the cover."""

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Shape, placed, rectangle
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import kobie
from genkit.games.kobie.art.folders import LANDS, PLACES, THINGS, TITLES

WIDTH, HEIGHT = 300, 200
_STRIP_TOP, _STRIP_HEIGHT = 58, 131.25
_PARTY_SIZES = (0.46, 0.46, 0.6)
_POSTER_PARTY_SIZES = (0.84, 0.84, 0.9)
_POSTER_THING_SIZE = 1.75
_THING_OUTLINE, _POSTER_OUTLINE = 2.2, 1.5
_ANYWHERE = ("meadow", "forest", "mountains", "village", "castle", "river")


def quest(text: str) -> Art:
    """`GOAL|PLACE|BACKDROP|ART`. The last two name drawings, or else the words choose them."""
    parts = _parts(text, ground=185, size=0.94)
    return Art((Group(parts, clip=rectangle(0, 0, WIDTH, HEIGHT)),), WIDTH, HEIGHT)


def scene(text: str) -> Art:
    """The same, as a low strip."""
    frame = rectangle(0, _STRIP_TOP, WIDTH, _STRIP_HEIGHT)
    strip = Group(_parts(text, ground=180, size=0.8), y=-_STRIP_TOP, clip=frame)
    return Art((placed(strip, size=160 / WIDTH),), 160, 70)


def cover(text: str) -> Art:
    """A whole page, with room for the logotype. `quest|` before a quest gives its poster."""
    kind, _, subject = text.partition("|")
    if kind == "quest":
        frame = TITLES["poster"]
        return _page(frame, *_land(subject), *_party(frame, subject, _POSTER_PARTY_SIZES))
    frame = TITLES["cover"]
    party = _party(frame, text, _PARTY_SIZES)
    return _page(frame, frame.part("back"), *party, frame.part("front"))


def poster(text: str) -> Art:
    """A whole page: the quest's thing on a hill, at the end of a road where the party may stand."""
    return _page(TITLES["poster"], *_land(text))


def _page(frame: Drawing, *parts: Group) -> Art:
    whole = rectangle(0, 0, frame.width, frame.height)
    return Art((Group(parts, clip=whole),), frame.width, frame.height)


def _party(frame: Drawing, seed: str, sizes: tuple[float, ...]) -> list[Group]:
    dealer = Dealer(ascii(seed), "cover")
    coats = dealer.rng.sample(COATS, len(sizes))
    return [
        placed(kobie(dealer, coat, walking=True), *frame.points[f"kobie-{number}"], size)
        for number, (coat, size) in enumerate(zip(coats, sizes, strict=True), 1)
    ]


def _land(text: str) -> tuple[Group, ...]:
    """A place is too plain to fill a page, so it names a land, whose `data-` are the colours."""
    frame, (place, thing, _) = TITLES["poster"], _cast(text)
    land = LANDS[place.data.get("land", "meadow")]
    return (
        frame.part("sky", **land.data),
        land.part("far"),
        frame.part("hills", **land.data),
        land.part("landmarks"),
        frame.part("ground", **land.data),
        land.part("near"),
        placed(_finer(thing.part()), *frame.points["thing"], _POSTER_THING_SIZE),
    )


def _finer(group: Group) -> Group:
    """With outlines that match their neighbours' once it is enlarged. Wider strokes are limbs."""

    def thinned(shape: Shape) -> Shape:
        is_an_outline = shape.stroke == "ink" and shape.width <= _THING_OUTLINE
        return shape._replace(width=min(shape.width, _POSTER_OUTLINE)) if is_an_outline else shape

    parts = (_finer(part) if isinstance(part, Group) else thinned(part) for part in group.parts)
    return group._replace(parts=tuple(parts))


def _parts(text: str, ground: float, size: float) -> tuple[Group, ...]:
    place, thing, hero = _cast(text)
    return (
        place.part(),
        placed(thing.part(), 202, ground, size * 0.98),
        placed(hero, 62, ground + 4, size * 0.55),
    )


def _cast(text: str) -> tuple[Drawing, Drawing, Group]:
    """A place, a thing and a kobie."""
    goal, where, backdrop, picture = f"{text}|||".split("|")[:4]
    dealer = Dealer(ascii(goal), "scene")
    hero = kobie(dealer, dealer.rng.choice(COATS), walking=True)
    place = _chosen(PLACES, "backdrop", backdrop, where) or likeliest(PLACES, goal)
    thing = _chosen(THINGS, "picture", picture, goal) or THINGS["signpost"]
    return place or PLACES[dealer.rng.choice(_ANYWHERE)], thing, hero


def _chosen(folder: ArtSet, what: str, name: str, words: str) -> Drawing | None:
    return folder.choose(what, name) if name else likeliest(folder, words)
