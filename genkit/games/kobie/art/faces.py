"""Eyes, snouts and mouths, around the middle of the head. A mouth is drawn around its top lip."""

from typing import NamedTuple

from genkit.art.shapes import Shape
from genkit.games.kobie.art.pen import (
    FINE,
    PINK,
    WHITE,
    Parts,
    black,
    both,
    daub,
    dots,
    inked,
    oval,
    stroke,
    tint,
    whole,
)  # fmt: skip


def _glints(*xs: int, y: int = -12) -> Shape:
    """Filled, not stroked: in line art a stroke would turn black and vanish in the pupil."""
    return Shape(" ".join(oval(x, y, 2.5) for x in xs), WHITE, width=0.1)


_BEADS = (black(both(oval(20, -8, 7, 9))), _glints(-18, 22))
_WHITES = inked(both(oval(19, -9, 12, 13)), WHITE, FINE)

EYES: tuple[Parts, ...] = (
    _BEADS,
    (*_BEADS, stroke(both("M 25 -13 L 31 -17 M 27 -8 L 32 -10"))),
    (*_BEADS, stroke("M -27 -22 Q -21 -26 -15 -23 M 15 -24 Q 22 -29 28 -23")),
    (_WHITES, black(both(oval(17, -8, 7, 8))), _glints(-15, 19)),
    (_WHITES, black(f"{oval(-16, -9, 7, 8)} {oval(22, -9, 7, 8)}"), _glints(-14, 24)),
    (stroke(both("M 12 -5 C 14 -17 27 -17 29 -5"), 4),),
    (black(oval(20, -8, 7, 9)), _glints(22), stroke("M -28 -5 Q -21 -16 -12 -6", 4)),
    (
        inked(both(oval(19, -8, 14)), "#eaf7ff"),
        stroke("M -5 -10 Q 0 -14 5 -10"),
        black(both(oval(18, -7, 5, 7))),
        _glints(-16, 20, y=-10),
    ),
    (
        inked(f"{oval(-19, -7, 10)} {oval(19, -10, 13, 14)}", WHITE, FINE),
        black(f"{oval(-17, -7, 5, 6)} {oval(17, -9, 7, 8)}"),
        _glints(-15, 19, y=-10),
    ),
    (
        black(both(oval(21, -8, 10, 11))),
        Shape(f"{oval(-18, -12, 4)} {oval(24, -12, 4)}", WHITE, width=0.1),
        daub(dots((-25, -4), (17, -4)), WHITE, 3),
    ),
)

_SMILE = stroke("M -15 -1 Q 0 12 15 -1", 3)
_TONGUE = "M -7 12 Q 0 5 7 12 Q 0 17 -7 12 Z"


def _teeth(path: str) -> Shape:
    return inked(path, WHITE, 2)


MOUTHS: tuple[Parts, ...] = (
    (_teeth("M 3 5 L 9 12 L 12 2 Z"), _SMILE),
    (_teeth(both("M 5 5 L 10 11 L 13 1 Z")), _SMILE),
    (
        black(whole("M 0 1 Q 8 1 15 -2 C 15 12 7 17 0 17")),
        Shape(_TONGUE, PINK, width=0.1),
        Shape(both("M 5 2 L 9 7 L 12 1 Z"), WHITE, width=0.1),
    ),
    (inked("M 0 5 C -1 19 14 17 11 2", PINK, 2.2), _SMILE),
    (_teeth("M -6 4 L -5 12 L 5 12 L 6 4 M 0 5 L 0 12"), _SMILE),
    (
        inked(whole("M 0 1 Q 9 1 17 -2 C 15 10 7 13 0 13"), WHITE, FINE),
        stroke(both("M 5 2 L 5 12"), 1.6),
    ),
    (stroke(both("M 0 1 C 3 9 13 9 15 0"), 3),),
    (_teeth(both("M 6 6 L 11 -4 L 14 3 Z")), stroke("M -17 1 Q 0 12 17 1", 3)),
    (black("M -11 0 Q 0 2 11 0 C 12 22 -12 22 -11 0 Z"), Shape(_TONGUE, PINK, width=0.1)),
    (_teeth("M -8 5 L -4 13 L 0 6 Z"), stroke("M -13 3 Q 4 10 15 -2 M 12 -5 L 18 0", 3)),
)


class Snout(NamedTuple):
    parts: Parts
    mouth: tuple[int, int]
    gaze: int = 0  # how far the eyes shift, when the head is turned
    long: bool = False  # it reaches where a raised prop would be


def _nostrils(x: int, y: int, gap: int) -> Shape:
    return stroke(
        f"M {x - gap - 1} {y} L {x - gap} {y + 2} M {x + gap + 1} {y} L {x + gap} {y + 2}", 3.6
    )


_CHEEKS = daub(both("M 32 11 L 35 11"), "blush", 9)
_CHEEK = daub("M -30 12 L -25 12", "blush", 10)

SNOUTS = (
    Snout((_CHEEKS, tint(oval(0, 22, 26, 13), "belly"), _nostrils(0, 5, 4)), (0, 17)),
    Snout(
        (_CHEEKS, stroke("M -8 5 Q 0 0 8 5", 2.2), _nostrils(0, 9, 4)),
        (0, 18),
    ),
    Snout(
        (
            _CHEEKS,
            inked(whole("M 0 9 L 6 9 C 9 2 20 3 21 11 C 38 18 34 43 0 43"), "belly", 3),
            _nostrils(0, 12, 12),
        ),
        (0, 22),
    ),
    Snout(
        (
            _CHEEK,
            inked("M 24 9 Q 32 9 38 5 C 41 -3 52 -3 55 5 C 70 12 66 39 28 39 Q 10 39 0 38", "skin"),
            _nostrils(46, 9, 5),
        ),
        (22, 20), gaze=-1, long=True,
    ),
    Snout(
        (
            _CHEEK,
            inked("M 44 8 Q 48 -2 56 -6 Q 59 3 57 12", "horn", 3),
            inked("M 25 9 Q 42 5 56 8 C 74 16 56 39 24 39 Q 10 39 0 38", "skin"),
            _nostrils(49, 14, 4),
        ),
        (20, 19), gaze=-1, long=True,
    ),
    Snout(
        (
            _CHEEK,
            inked("M -12 24 C -12 8 8 8 22 8 C 25 2 38 1 42 8 C 60 16 54 41 20 41"
                  " C 2 41 -12 37 -12 24 Z", "belly", 3),
            _nostrils(34, 11, 5),
        ),
        (16, 21), gaze=2,
    ),
    Snout(
        (
            _CHEEK,
            inked("M 24 9 Q 30 7 36 7 C 58 8 58 39 24 39 Q 10 39 0 38", "skin"),
            _nostrils(39, 14, 4),
        ),
        (13, 19), gaze=2, long=True,
    ),
)  # fmt: skip
