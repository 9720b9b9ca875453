"""Enemies: a two-colour badge of each, and its whole figure.

A drawing in `beasts` ends with its kind, as `charging-boar` does, and `data-bounds` is the box
round it, and `data-flies` keeps it off the ground. Humans are costumes on a posed figure.

A drawing in `villains` is like a beast's, and is one villain of the kind `data-enemy`. A human's
waist is at y = 0.
"""

from functools import lru_cache
from typing import NamedTuple

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.shapes import Art, Group, Point, Shape, placed, symmetric
from genkit.games.rwby.art import action
from genkit.games.rwby.art.costumes import COSTUMES
from genkit.games.rwby.art.figures import outlaw
from genkit.games.rwby.art.folders import (
    BEASTS,
    ENEMIES,
    SIGIL_EYES,
    SIGIL_HORNS,
    SIGIL_MASKS,
    VILLAINS,
)
from genkit.games.rwby.art.outlines import Box, fitted

WIDTH, HEIGHT = 140, 100
_PLAINEST = {"robot": "sentry", "human": "bandit"}


class Foe(NamedTuple):
    figure: Group
    bounds: Box
    flies: bool = False


def picture_for(art: str, name: str, kind: str) -> str:
    """What `enemy` and `encounter` take: the drawing named, else the nearest by name or by kind."""
    if known := kind_of(art):
        return art if art in VILLAINS else known
    drawing = likeliest(ENEMIES, name)
    return drawing.name if drawing else _PLAINEST.get(kind.casefold(), art or name)


def villain_picture(name: str, art: str) -> str:
    """The villain's own drawing, if it has one that suits this enemy's `art`."""
    own = VILLAINS.find(name)
    return own.name if own and own.data["enemy"] == art else art


def enemy(name: str) -> Art:
    """A known enemy's badge. One from a user's pack gets a horned mask of its own."""
    drawing = ENEMIES.get(kind_of(name))
    return drawing.art() if drawing else Art(_sigil(Dealer(name, "sigil")), WIDTH, HEIGHT)


def centred(name: str) -> Group:
    """A beast or a whole enemy about the origin, as wide as an enemy's badge."""
    if name in BEASTS:
        return BEASTS[name].fitted(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)
    foe = whole(name)
    return fitted((foe.figure,), foe.bounds, (-WIDTH / 2, -HEIGHT / 2, WIDTH / 2, HEIGHT / 2))


def kind_of(name: str) -> str:
    """The name of a known enemy's drawings, or none. An exact name needs no file to be read."""
    if name in ENEMIES:
        return name
    if name in VILLAINS:
        return VILLAINS[name].data["enemy"]
    badge = ENEMIES.find(name)
    return badge.name if badge else ""


def whole(name: str, stance: int = 1) -> Foe:
    """From head to foot, facing left. A human's stance 0 is upright, and 1 to 3 are fighting."""
    kind = kind_of(name)
    if name in VILLAINS:
        return _drawn(VILLAINS[name])
    if kind in COSTUMES:
        return _human(kind, COSTUMES[kind].data["poses"].split()[stance])
    beast = next((BEASTS[each] for each in BEASTS if each.endswith(f"-{kind}")), None)
    if beast:
        return _drawn(beast)
    body = BEASTS["faceless"]
    head = placed(Group(enemy(name).parts, -WIDTH / 2, -HEIGHT / 2), *body.points["head"], 1.5)
    return Foe(Group((body.part(), head)), _bounds(body))


def _drawn(beast: Drawing) -> Foe:
    return Foe(beast.part(), _bounds(beast), "flies" in beast.data)


@lru_cache(maxsize=32)
def _human(kind: str, pose: str) -> Foe:
    who = outlaw(kind)
    left, top, right, bottom = action.bounds_of(who, pose)
    return Foe(Group((action.posed(who, pose).figure,), scale_x=-1), (-right, top, -left, bottom))


def _bounds(beast: Drawing) -> Box:
    left, top, right, bottom = map(float, beast.data["bounds"].split())
    return left, top, right, bottom


def _sigil(dealer: Dealer) -> tuple[Shape | Group, ...]:
    rng = dealer.rng
    mane: list[Point] = [(0, 18), (22, 20)]
    for y, reach in ((30, 56), (50, 68), (72, 58), (90, 36)):
        x = rng.randint(reach * 2 // 3, reach)
        mane += [(x, y + rng.randint(-4, 4)), (x * 3 // 5, y - y // 8 + 6)]
    horn = rng.choice(("paper", "ink"))
    face = [
        dealer.deal(folder).part(horn=horn) for folder in (SIGIL_HORNS, SIGIL_MASKS, SIGIL_EYES)
    ]
    blaze = symmetric([(0, 29), (rng.randint(2, 4), 36), (0, rng.randint(46, 62))], WIDTH / 2)
    outline = symmetric([*mane, (0, 99)], WIDTH / 2)
    return Shape(outline, "ink"), *face, Shape(blaze, "current", solid=True)
