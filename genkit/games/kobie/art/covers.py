"""Whole-page pictures. A quest's is a burrow, where a great storybook lies open at that quest."""

from genkit.art.dealer import Dealer
from genkit.art.shapes import Art, Group, Shape, placed, rectangle
from genkit.games.kobie.art import scenes
from genkit.games.kobie.art.acting import actor
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import FLOOR_SHADOW, kobie
from genkit.games.kobie.art.folders import TITLES

_PARTY_SIZES = (0.46, 0.46, 0.6)
_PICTURE_WIDTH = 125
"""About 3.3 inches on Letter. A card's picture has too little detail to be any larger."""
_TINTED = ("deep", "wall", "lit", "warm", "glow", "binding", "spine", "rug", "weave")
_LIGHTS = (
    "#33265c #54397e #8a5598 #d98a8a #ffc98a #c8403f #922c3a #2f9c9a #237680",
    "#173f52 #1f6470 #3a9188 #9cc98f #ffe9a0 #c8403f #922c3a #c9525e #96384e",
    "#222f66 #2f4c94 #4f7cc0 #9db8dc #ffeab8 #d9622f #a04022 #8e62b8 #67448f",
    "#52203c #86304a #bd5450 #ee9558 #ffd98a #2f7fa8 #22587e #4f9a5c #37734c",
)
_HATS = ("acorn", "archer", "miner", "pirate", "saucepan", "viking")
_READERS = (
    # Where it stands, its size (negative to face left) and lean; its legs, arms, eyes and mouth.
    (45, 300, 0.54, 8, "kick", "up up", "gazing", "laugh"),
    (255, 300, -0.54, 8, "walk", "up out", "gazing", "oh"),
    (99, 366, 0.66, 7, "walk", "hip up", "gazing", "cheer"),
    (201, 366, -0.66, 7, "kick", "up up", "happy", "laugh"),
)


def cover(text: str) -> Art:
    """With room for the logotype. `quest|` before a quest gives its poster, with kobies."""
    kind, _, subject = text.partition("|")
    if kind == "quest":
        return _poster(subject, with_party=True)
    frame, dealer = TITLES["cover"], Dealer(ascii(text), "cover")
    coats = dealer.rng.sample(COATS, len(_PARTY_SIZES))
    party = [
        placed(kobie(dealer, coat, walking=True), *frame.points[f"kobie-{number}"], size)
        for number, (coat, size) in enumerate(zip(coats, _PARTY_SIZES, strict=True), 1)
    ]
    parts = (frame.part("back"), *party, frame.part("front"))
    whole = rectangle(0, 0, frame.width, frame.height)
    return Art((Group(parts, clip=whole),), frame.width, frame.height)


def poster(text: str) -> Art:
    """With room for a title above, and for a party to stand below."""
    return _poster(text, with_party=False)


def _poster(text: str, with_party: bool) -> Art:
    burrow, dealer = TITLES["burrow"], Dealer(ascii(text), "cover")
    colors = dict(zip(_TINTED, dealer.rng.choice(_LIGHTS).split(), strict=True))
    picture = scenes.quest(text)
    border = Shape(rectangle(0, 0, picture.width, picture.height), None, "ink", 2)
    framed = Group((*picture.parts, border))
    parts = (
        burrow.part("room", **colors),
        burrow.part("book", **colors),
        placed(framed, *burrow.points["picture"], _PICTURE_WIDTH / picture.width),
        burrow.part("front", **colors),
        *(_readers(dealer) if with_party else ()),
    )
    page = rectangle(0, 0, burrow.width, burrow.height)
    return Art((Group(parts, clip=page),), burrow.width, burrow.height)


def _readers(dealer: Dealer) -> list[Group]:
    coats = dealer.rng.sample(COATS, len(_READERS))
    hats = [*dealer.rng.sample(_HATS, 2), "", ""]  # In front, one would hide a face behind.
    readers = []
    for (x, y, size, lean, *pose), coat, hat in zip(_READERS, coats, hats, strict=True):
        directions = dict(zip(("legs", "arms", "eyes", "mouth"), pose, strict=True))
        if hat:
            directions["hat"] = hat
        figure = placed(actor(directions, dealer, coat._asdict()), turn=lean)
        readers.append(Group((FLOOR_SHADOW, figure), x, y, size, abs(size)))
    return readers
