"""Skulls and what grows on them, around the middle of the head.

Every skull tops out at y = -38 and is about as wide there, so any hat or horn fits any of them.
"""

from genkit.games.kobie.art.pen import (
    CREAM,
    Parts,
    both,
    daub,
    dots,
    inked,
    spark,
    stroke,
    tint,
    whole,
)  # fmt: skip

SKULLS: tuple[Parts, ...] = tuple(
    (inked(whole(half), "skin"),)
    for half in (
        "M 0 -38 C 28 -38 46 -22 46 2 C 46 26 26 38 0 38",
        "M 0 -38 C 24 -38 39 -27 42 -6 C 57 10 48 38 0 38",
        "M 0 -38 C 34 -38 45 -28 45 0 C 45 30 34 38 0 38",
        "M 0 -38 C 26 -38 42 -25 44 -1 L 53 9 L 45 13 L 50 24 L 38 25 C 30 35 16 38 0 38",
        "M 0 -38 C 32 -38 48 -25 47 -3 C 46 20 28 38 0 38",
        "M 0 -38 C 28 -38 50 -18 50 10 C 50 32 26 38 0 38",
    )
)


def _pair(outline: str, fill: str, ridges: str = "") -> Parts:
    return (inked(both(outline), fill), *([stroke(both(ridges), 2.2)] if ridges else []))


def _ears(outline: str, inside: str) -> Parts:
    return inked(both(outline), "skin"), tint(both(inside), "frill")


EARS: tuple[Parts, ...] = (
    _ears("M 38 -18 Q 54 -26 72 -25 Q 68 4 42 10", "M 42 -11 Q 54 -18 65 -19 Q 60 -1 42 3"),
    _ears("M 38 -20 Q 64 -20 74 7 Q 56 12 42 4", "M 43 -12 Q 58 -11 66 2 Q 54 4 43 -2"),
    _pair(
        "M 38 -19 L 65 -29 Q 60 -16 72 -8 Q 60 -2 65 12 L 42 10",
        "frill",
        "M 42 -9 L 55 -18 M 42 -3 L 60 -7",
    ),
    _pair(
        "M 38 -18 C 52 -38 70 -24 58 -14 C 76 -14 74 2 59 1 C 70 14 52 20 42 8",
        "frill",
        "M 42 -8 L 58 -14 M 42 -1 L 59 1",
    ),
    _pair(
        "M 38 -19 Q 54 -20 69 -31 Q 70 -18 60 -11 L 67 -8 Q 64 0 55 1 L 59 6 Q 52 12 42 9",
        "mark",
    ),
    _pair("M 38 -20 L 63 -23 L 53 -10 L 68 -3 L 54 4 L 42 10", "frill"),
    _pair(
        "M 38 -20 Q 58 -28 73 -12 Q 62 -11 63 2 Q 54 -1 51 11 L 42 8",
        "frill",
        "M 42 -15 Q 56 -12 63 2",
    ),
)

# These stand wide apart, so a small hat can sit between them.
WIDE_HORNS: tuple[Parts, ...] = (
    _pair("M 21 -32 Q 27 -50 39 -56 Q 43 -38 37 -21", "horn"),
    _pair("M 22 -33 C 38 -38 44 -48 42 -63 C 60 -48 54 -26 38 -19", "horn", "M 35 -40 L 47 -30"),
    _pair("M 21 -32 Q 24 -46 33 -49 Q 41 -38 37 -22", "horn", "M 25 -40 L 37 -34"),
)
HORNS: tuple[Parts, ...] = (
    *WIDE_HORNS,
    _pair(
        "M 12 -35 Q 19 -58 35 -73 Q 38 -48 32 -26",
        "horn",
        "M 17 -46 Q 26 -40 34 -41 M 24 -58 Q 29 -54 35 -54",
    ),
    _pair("M 15 -34 C 27 -44 26 -56 18 -69 C 42 -62 46 -40 34 -25", "horn", "M 24 -47 L 38 -44"),
    _pair(
        "M 17 -34 L 22 -50 C 8 -58 16 -68 25 -59 C 24 -78 38 -76 34 -56"
        " C 48 -64 50 -50 32 -46 L 29 -28",
        "horn",
    ),
    _pair(
        "M 13 -35 C 14 -64 54 -68 56 -44 C 56 -32 44 -30 41 -38 C 48 -46 32 -50 32 -26",
        "horn",
        "M 21 -52 L 33 -39 M 39 -60 L 38 -45",
    ),
    (inked(whole("M 0 -66 L 10 -44 L 24 -57 L 26 -36 L 41 -41 L 36 -20"), "horn"),),
    (
        inked(whole("M 0 -66 C 8 -66 11 -58 10 -51 C 22 -66 36 -52 22 -30"), "frill"),
        stroke(both("M 10 -51 L 7 -36"), 2.2),
        *WIDE_HORNS[0],
    ),
    (
        inked("M -10 -35 Q -7 -56 1 -74 Q 8 -56 10 -35", "horn"),
        stroke("M -8 -44 L 7 -50 M -5 -55 L 4 -60", 2.2),
        *WIDE_HORNS[2],
    ),
    (
        inked("M -9 -36 Q -8 -50 3 -56 Q 2 -46 10 -36", "frill"),
        *WIDE_HORNS[1],
    ),
)

MARKINGS: tuple[Parts, ...] = (
    (),
    (daub("M 0 -33 L 0 -23 M -10 -32 L -8 -26 M 10 -32 L 8 -26", "mark", 4.5),),
    (daub(dots((-4, -28), (8, -31)), "mark", 8), daub(dots((5, -21), (-14, -31)), "mark", 4.5)),
    (tint("M -16 -34 Q 0 -38 16 -34 Q 6 -26 0 -12 Q -6 -26 -16 -34", "mark"),),
    (daub(dots((-9, -27), (0, -30), (9, -27), (0, -21)), "belly", 5),),
    (tint(spark(0, -26, 8), "belly"),),
    (daub("M -12 -29 Q -6 -20 0 -29 Q 6 -20 12 -29 M -6 -22 Q 0 -14 6 -22", "mark", 2.4),),
    (daub(both("M 40 -8 L 35 -6 M 41 0 L 36 1"), "mark", 4), daub("M 0 -33 L 0 -25", "mark", 5)),
    (inked("M -10 -29 L 8 -34 L 10 -27 L -8 -22 Z", CREAM, 2), stroke(dots((0, -28)))),
)
