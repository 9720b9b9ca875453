"""Kobies out of doors: a parade for headings, and a journey for quest cards."""

from typing import NamedTuple

from genkit.art.dealer import Dealer
from genkit.art.shapes import Art, Group, Shape, circle, mix
from genkit.games.kobie.art import scenery as s
from genkit.games.kobie.art.coats import COATS
from genkit.games.kobie.art.figure import kobie
from genkit.games.kobie.art.pen import (
    CREAM,
    GOLD,
    PINK,
    WHITE,
    Parts,
    daub,
    dots,
    inked,
    moved,
    placed,
    stroke,
    tint,
)  # fmt: skip

_GRASS = "#c4e59c"
_TUFT = "M -4 0 L -6 -6 M 0 0 L 0 -9 M 4 0 L 6 -6"
_CLOUD = daub("M -15 0 L 15 0 M -5 -6 L 2 -7", WHITE, 12)
_FRAME = (
    "M 16 0 L 304 0 Q 320 0 320 16 L 320 124 Q 320 140 304 140 L 16 140 Q 0 140 0 124"
    " L 0 16 Q 0 0 16 0 Z"
)


class _Land(NamedTuple):
    far: str
    near: str
    plant: Parts
    goals: tuple[Parts, ...]


_LANDS = (
    _Land("#b5dcb4", _GRASS, s.TREE, (s.CASTLE, s.WINDMILL, s.TOWER)),
    _Land("#a9d3c0", "#b9dfa5", s.PINE, (s.CAVE, s.TOWER, s.COTTAGE)),
    _Land("#f2cfa0", "#fbe3a6", s.CACTUS, (s.PYRAMID, s.VOLCANO)),
    _Land("#c9dcf0", "#f7fbff", s.PINE, (s.IGLOO, s.CAVE, s.CASTLE)),
    _Land("#9fd6ee", "#fbeabb", s.PALM, (s.LIGHTHOUSE, s.VOLCANO)),
    _Land("#cfc0e8", "#c2e3c0", s.TOADSTOOL, (s.COTTAGE, s.TOWER)),
    _Land("#efc9a5", "#e6e29c", s.AUTUMN_TREE, (s.WINDMILL, s.CASTLE, s.CAVE)),
)
_SKIES = ("#e0f2fc", "#e0f2fc", "#ffeedd", "#ece6fa", "#fff6d8")
_SKYLINES = (
    "M 0 80 Q 50 44 110 76 Q 170 44 230 74 Q 280 54 320 70",
    "M 0 76 L 36 46 L 74 74 L 120 50 L 160 76 L 196 48 L 240 78 L 300 52 L 320 66",
    "M 0 62 Q 70 84 150 66 Q 230 52 320 76",
)


def scene(seed: str) -> Art:
    dealer = Dealer(ascii(seed), "scene")
    rng = dealer.rng
    land = rng.choice(_LANDS)
    leader, friend = rng.sample(COATS, 2)
    ground = "M 0 108 Q 90 96 170 102 Q 260 80 320 94"
    road = "M -2 122 C 130 116 250 122 262 93 L 274 93 C 280 130 190 138 130 142 L -2 142 Z"
    below = " L 320 140 L 0 140 Z"
    parts = (
        tint(_FRAME, rng.choice(_SKIES)),
        inked(circle(rng.randrange(204, 224), rng.randrange(18, 26), 10), GOLD, 1.6),
        placed((_CLOUD,), rng.randrange(196, 228), rng.randrange(44, 50), 0.8),
        placed((_CLOUD,), rng.randrange(24, 90), rng.randrange(16, 24), 0.8),
        tint(rng.choice(_SKYLINES) + below, land.far),
        tint(ground + below, land.near),
        stroke(ground, 1.6),
        Shape(moved(road), mix(CREAM, land.far, 0.15), mix(land.far, "#5a4a58", 0.25), 1.2),
        placed(land.plant, 213, 100, rng.uniform(0.6, 0.8)),
        placed(rng.choice(land.goals), 268, 95),
        placed(land.plant, 300, 132, rng.uniform(0.6, 0.75)),
        daub(dots((232, 133), (252, 128), (276, 122)), rng.choice((WHITE, PINK, GOLD)), 4),
        placed((kobie(dealer, friend, walking=True),), 51, 132, 0.53),
        placed((kobie(dealer, leader, walking=True),), 146, 130, 0.62),
    )
    framed = Group(parts, clip=_FRAME), stroke(_FRAME, 2)
    return Art((Group(framed, 0.8, 0.7, 0.495, 0.49),), 160, 70)
