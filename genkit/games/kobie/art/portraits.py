"""Kobies on their own: in a square or a landscape, left for a child to finish, and on parade."""

from functools import cache

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.shapes import (
    Art,
    Group,
    Shape,
    ellipse,
    mix,
    placed,
    points_of,
    rectangle,
    shapes_in,
)
from genkit.games.kobie.art import folders
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import FLOOR_SHADOW, kobie

_PENCIL = "#b4b0ac"
_SHADOW = ellipse(96, 186, 52, 6)
_HAUNTS = (
    ("bazaar", "beach", "library", "snow"),
    ("castle", "clouds", "cornfield", "kitchen"),
    ("cave", "fair", "garden", "railway"),
    ("desert", "forest", "ship", "teashop"),
    ("dreamland", "highlands", "inn", "town"),
    ("conservatory", "fortress", "meadow", "wild-west"),
    ("hilltop", "museum", "temple", "tournament"),
    ("maze", "mountains", "theatre", "villa"),
    ("mill", "observatory", "village", "wizard-tower"),
)
"""A seed's last digit picks the row. Dealt seeds count through them, so neighbours differ."""


def local(text: str) -> Art:
    """`SEED|HAT PROP`: a portrait, dressed for a part."""
    seed, _, wearing = text.rpartition("|")
    hat, _, holding = wearing.partition(" ")
    return portrait(seed, hat, holding)


def portrait(seed: str, hat: str = "", holding: str = "") -> Art:
    backdrop, shadow, figure, facing = _sitter(seed, hat, holding)
    parts = (backdrop, shadow, placed(figure, 96, 186))
    return Art((Group(parts, 50 - 50 * facing, 0, facing / 2, 0.5),))


def standing(text: str) -> Art:
    """`SEED`, or `SEED|left` to face that way. Its tail and its prop may reach past its box."""
    seed = text.removesuffix("|left")
    *_, figure, _ = _sitter(seed)
    facing = 1 if seed == text else -1
    return Art((Group((FLOOR_SHADOW, placed(figure, turn=4)), 35, 96, facing / 2, 0.5),), 70, 100)


def outing(seed: str) -> Art:
    """The portrait's kobie, in a landscape that fills a card's window."""
    *_, figure, facing = _sitter(seed)
    row = _HAUNTS[ord(seed[-1:] or "0") % len(_HAUNTS)]
    place = folders.PLACES[Dealer(ascii(seed), "outing").rng.choice(row)]
    parts = (_without_margin(place), Group((figure,), 172, 190, facing * 0.88, 0.88))
    frame = rectangle(0, 0, place.width, place.height)
    return Art((Group(parts, clip=frame),), place.width, place.height)


@cache
def _without_margin(place: Drawing) -> Group:
    """A card's cut would leave only a sliver of the props beyond a place's `data-margin`."""
    margin = float(place.data.get("margin", "inf"))

    def left_of(part: Shape | Group) -> float:
        return min(x for shape in shapes_in(part) for x, _ in points_of(shape.path))

    return Group(tuple(part for part in place.part().parts if left_of(part) < margin))


def _sitter(seed: str, hat: str = "", holding: str = "") -> tuple[Group, Shape, Group, int]:
    """A backdrop, a shadow, the kobie, and which way it faces."""
    dealer = Dealer(ascii(seed), "portrait")
    coat = dealer.rng.choice(COATS)
    backdrop = dealer.deal(folders.BACKDROPS).part(wash=coat.wash)
    shadow = Shape(_SHADOW, mix(coat.wash, "#5a4a58", 0.16), shading=True)
    if seed.startswith("hat:"):
        hat = seed.removeprefix("hat:")
    figure = kobie(dealer, coat, hat=hat, holding=holding)
    return backdrop, shadow, figure, dealer.rng.choice((1, -1))


def parade(seed: str) -> Art:
    dealer = Dealer(ascii(seed), "parade")
    parts = [folders.GROUNDS["lawn"].part()]
    for place, coat in enumerate(dealer.rng.sample(COATS, 5)):
        walker = kobie(dealer, coat, walking=place % 2 == 0)
        parts.append(placed(walker, 62 + place * 118, 131, dealer.rng.uniform(0.62, 0.68)))
    return Art((placed(Group(tuple(parts)), size=0.5),), 300, 70)


def outline(_text: str) -> Art:
    head = _pencilled(
        folders.EARS["finned"].part(), folders.HORNS["tall"].part(), folders.SKULLS["pear"].part()
    )
    body = _pencilled(
        folders.TAILS["arrow"].part(),
        folders.LEGS["stand"].part(),
        folders.OUTFITS["bare"].part(),
        folders.LOWERED_ARMS["down"].part(),
        folders.POSES["waving"].part(),
    )
    return Art((placed(Group((body, placed(head, 0, -101, 1.08))), 50, 96, 0.51),))


def _pencilled(*parts: Group) -> Group:
    shapes = [
        Shape(shape.path, shape.fill and "#ffffff", _PENCIL, shape.width * 0.6)
        for shape in shapes_in(*parts)
        if not shape.shading
    ]
    return Group(tuple(shapes))
