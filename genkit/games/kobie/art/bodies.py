"""Bodies, poses, tails and clothes, around the point on the ground between the feet."""

from typing import NamedTuple

from genkit.games.kobie.art.pen import (
    FINE,
    GOLD,
    RED,
    STEEL,
    TAN,
    WOOD,
    Parts,
    both,
    daub,
    dots,
    inked,
    limb,
    moved,
    oval,
    spark,
    stroke,
    tint,
    whole,
)  # fmt: skip

HAND = (52, -40)
_TRUNK = whole("M 0 -70 C 22 -70 31 -46 31 -30 C 31 -14 18 -9 0 -9")
_BARE: Parts = (inked(_TRUNK, "skin"), inked(oval(0, -34, 18, 20), "belly", 2.2))
_SHIRT = whole("M 0 -70 C 22 -70 31 -46 33 -22 Q 18 -16 0 -16")
_RIBS = stroke("M -15 -40 Q 0 -35 15 -40 M -15 -29 Q 0 -24 15 -29", 1.8)


class Outfit(NamedTuple):
    front: Parts
    back: Parts = ()
    collar: Parts = ()  # goes over the shoulders
    winged: bool = False  # a raised arm would hide a wing


OUTFITS = (
    Outfit((*_BARE, _RIBS)),
    Outfit((*_BARE, _RIBS), winged=True, back=(
        inked(both("M 18 -54 Q 36 -76 62 -70 Q 54 -62 58 -53 Q 48 -56 45 -46 L 24 -40"),
              "frill", 3),
    )),
    Outfit(_BARE, collar=(
        inked("M 6 -54 L 8 -29 L 21 -32 L 17 -56", "cloth", 3),
        inked(whole("M 0 -66 L 25 -68 Q 30 -60 25 -55 Q 14 -49 0 -49"), "cloth", 3),
        daub("M 11 -37 L 17 -38", "trim", 3),
    )),
    Outfit(_BARE, collar=(
        inked(whole("M 0 -66 L 25 -65 Q 18 -46 0 -37"), "cloth", 3),
        daub(dots((-10, -55), (0, -47), (10, -55)), "trim", 4),
    )),
    Outfit(
        (*_BARE, _RIBS),
        back=(inked(whole("M 0 -68 L 22 -66 Q 40 -44 46 -13 Q 24 -8 0 -14"), "cloth"),),
        collar=(inked(both("M 0 -56 Q 16 -48 27 -58 L 20 -68 Z"), "cloth", 3),
                inked(oval(0, -54, 5), GOLD, 2.2)),
    ),
    Outfit((
        _BARE[0], inked(_SHIRT, "cloth"),
        inked("M -31 -37 Q 0 -31 31 -37 L 32 -29 Q 0 -23 -32 -29 Z", WOOD, 2.2),
        inked("M -6 -36 L 6 -36 L 6 -24 L -6 -24 Z", GOLD, 2.2),
    )),
    Outfit((
        _BARE[0], inked(_SHIRT, "trim"),
        inked("M -25 -53 Q 0 -47 25 -53 L 28 -45 Q 0 -39 -28 -45 Z "
              "M -30 -37 Q 0 -31 30 -37 L 32 -29 Q 0 -23 -32 -29 Z", "cloth", 1.4),
    )),
    Outfit((
        _BARE[0], stroke(both("M 11 -48 L 15 -66"), 5),
        inked(whole("M 0 -51 L 15 -51 Q 16 -36 31 -34 C 32 -14 18 -9 0 -9"), "cloth", 3),
        daub(dots((-9, -45), (9, -45)), "trim", 5),
        inked(whole("M 0 -34 L 8 -34 Q 8 -23 0 -23"), "trim", 2),
    )),
    Outfit((
        *_BARE, inked(both("M 8 -68 C 24 -68 31 -46 32 -24 L 15 -20 Q 7 -40 8 -68 Z"), "cloth", 3),
        daub(dots((18, -30), (15, -39)), "trim", 4),
    )),
    Outfit((
        inked(whole("M 0 -70 C 22 -70 28 -46 38 -22 Q 32 -12 22 -17 Q 12 -9 0 -15"), "cloth"),
        daub(dots((-22, -27), (0, -26), (22, -27), (-11, -39), (11, -39), (0, -51)), "trim", 6),
    )),
    Outfit((*_BARE, _RIBS), collar=(
        inked(both("M 1 -53 L 16 -61 Q 19 -52 16 -44 Z"), "cloth", FINE),
        inked(oval(0, -52, 4), "trim", 2.2),
    )),
    Outfit((
        *_BARE, inked("M -21 -61 L -15 -65 L 22 -32 L 16 -27 Z", WOOD, 2.2),
        inked("M 6 -34 L 32 -36 C 38 -8 4 -6 6 -34 Z", TAN, 3),
        stroke("M 7 -32 Q 20 -20 32 -34", 2),
    )),
    Outfit((
        _BARE[0], inked(_SHIRT, STEEL), inked(spark(0, -40, 12), "cloth", 2),
        stroke(dots((-24, -27), (-9, -23), (9, -23), (24, -27)), 2.6),
    )),
    Outfit((
        *_BARE,
        inked(whole("M 0 -32 Q 20 -32 30 -38 C 48 -34 44 -13 0 -13"), GOLD, 3),
        inked(both("M 10 -32 L 22 -35 Q 30 -28 28 -18 L 13 -14 Q 14 -24 10 -32 Z"), RED, 2),
    )),
    Outfit((
        _BARE[0], inked(_SHIRT, "cloth"),
        inked(whole("M 0 -44 C 6 -56 22 -42 0 -28"), "trim", 2),
    )),
)  # fmt: skip

_TAIL = "M -22 -36 C -36 -24 -56 -20 -69 -35 C -70 -10 -42 -6 -16 -15"
TAILS: tuple[Parts, ...] = (
    (inked("M -76 -26 Q -80 -38 -76 -48 Q -65 -45 -58 -36 Z", "frill", 3), inked(_TAIL, "skin")),
    (
        inked("M -27 -30 L -36 -42 L -41 -28 L -50 -40 L -53 -25 L -63 -33 L -62 -18",
              "frill", FINE),
        inked("M -22 -36 C -38 -26 -56 -22 -74 -25 C -62 -6 -38 -6 -16 -15", "skin"),
    ),
    (
        inked("M -22 -36 C -36 -24 -56 -20 -57 -31 C -48 -28 -44 -44 -57 -45 "
              "C -76 -44 -76 0 -16 -14", "skin"),
    ),
    (
        inked(_TAIL, "skin"),
        daub("M -39 -24 L -39 -15 M -52 -22 L -54 -18", "mark", 4),
    ),
    (inked(_TAIL, "skin"), inked("M -67 -27 C -82 -27 -82 -42 -74 -54"
                                 " C -70 -44 -54 -34 -67 -27 Z", "frill", 3)),
)  # fmt: skip


class Legs(NamedTuple):
    back: Parts
    front: Parts = ()
    drop: int = 0  # how far the body sinks; a hop would push a hat out of the box


_LEG = "M 5 -18 L 5 -4 Q 5 0 11 0 L 25 0 C 33 0 31 -10 23 -10 L 24 -22"
STAND = Legs((inked(both(_LEG), "skin"), stroke(both("M 18 -4 L 18 0 M 24 -4 L 24 0"), 2)))
WALK = Legs((
    inked("M -6 -16 Q -10 -10 -15 -8 C -6 -4 -10 2 -18 0 L -30 -6 Q -34 -10 -24 -22", "skin"),
    inked("M 4 -14 L 14 -2 Q 17 2 23 -1 L 36 -8 C 42 -13 35 -20 27 -14 L 22 -24", "skin"),
))  # fmt: skip
KICK = Legs((
    inked(moved(_LEG, 3, flip=-1), "skin"),
    inked("M 8 -14 L 23 -3 Q 28 1 32 -4 L 40 -15 C 43 -23 33 -26 29 -18 L 22 -26", "skin"),
))  # fmt: skip
SIT = Legs(
    (),
    (inked(both(oval(23, -19, 11, 12)), "skin"), tint(both(oval(23, -17, 5, 6)), "belly")),
    drop=8,
)
LEGS = (STAND, WALK, SIT)

HOLDING_ARM: Parts = (inked(limb((22, -51), (34, -40), (48, -40), 6), "skin", 3.2),)
FIST: Parts = (inked(oval(HAND[0] - 1, HAND[1], 7), "skin", 3.2),)
_DOWN = limb((-21, -53), (-35, -47), (-38, -34), 6)
_WAVE = (
    "M -21 -57 Q -34 -53 -43 -58 C -41 -67 -48 -68 -50 -63 C -58 -71 -67 -59 -58 -52"
    " Q -46 -40 -25 -44"
)
_OUT = limb((-21, -52), (-34, -47), (-47, -50), 6)
_HIP = "M -21 -58 C -54 -52 -50 -32 -29 -30 C -22 -30 -22 -38 -29 -39 Q -38 -43 -26 -46"
LOWERED_ARMS: tuple[Parts, ...] = tuple((inked(arm, "skin", 3.2),) for arm in (_DOWN, _HIP))
RAISED_ARMS: tuple[Parts, ...] = tuple((inked(arm, "skin", 3.2),) for arm in (_WAVE, _OUT))
FREE_ARMS = LOWERED_ARMS + RAISED_ARMS
WAVING_ARM: Parts = (inked(moved(_WAVE, flip=-1), "skin", 3.2),)
