"""Things in a landscape, each standing on the origin and under 90 units tall."""

from genkit.games.kobie.art.pen import (
    BLUE,
    CREAM,
    GOLD,
    LEAF,
    ORANGE,
    RED,
    SKY,
    STEEL,
    TAN,
    WHITE,
    WOOD,
    Parts,
    black,
    both,
    daub,
    dots,
    inked,
    moved,
    oval,
    stroke,
    whole,
)  # fmt: skip

_PEN = 2  # thinner than a kobie's line, to sit behind it
_DOOR = black(whole("M 0 -19 Q 7 -19 7 -10 L 7 0"))


def _flat(*layers: tuple[str, str]) -> Parts:
    return tuple(inked(path, fill, _PEN) for path, fill in layers)


_TRUNK = (whole("M 0 -26 L 3 -26 L 4 0"), WOOD)
_CROWN = whole("M 0 -58 Q 12 -58 15 -48 C 28 -46 28 -22 12 -22 Q 6 -17 0 -19")
TREE = (*_flat(_TRUNK, (_CROWN, LEAF)), daub(dots((-10, -33), (2, -46), (11, -32)), RED, 5))
AUTUMN_TREE = _flat(_TRUNK, (_CROWN, ORANGE))
PINE = _flat(_TRUNK, (whole("M 0 -60 L 13 -39 L 7 -39 L 17 -24 L 11 -24 L 21 -9"), "#55a87c"))
CACTUS = _flat((
    "M -5 0 L -5 -15 Q -18 -15 -17 -32 Q -13 -38 -10 -32 Q -11 -23 -5 -23 L -5 -43 Q 0 -53 5 -43"
    " L 5 -29 Q 11 -29 10 -38 Q 14 -44 17 -38 Q 18 -21 5 -21 L 5 0 Z", LEAF,
))  # fmt: skip
TOADSTOOL = (
    *_flat(
        (whole("M 0 -24 L 4 -24 L 6 0"), CREAM),
        (whole("M 0 -42 Q 18 -42 20 -24 Q 10 -19 0 -20"), RED),
    ),
    daub(dots((-9, -29), (1, -36), (10, -28)), WHITE, 5),
)
PALM = _flat(
    ("M -4 0 Q -5 -24 1 -44 L 5 -44 Q 1 -22 4 0 Z", TAN),
    (moved(whole("M 0 -49 Q 8 -64 20 -57 L 9 -50 Q 25 -50 24 -34 Q 12 -44 0 -42"), 3), LEAF),
)

CASTLE = (
    stroke("M 0 -70 L 0 -84", _PEN),
    *_flat(
        ("M 0 -84 L 13 -80 L 0 -75 Z", GOLD),
        (whole("M 0 -52 L 10 -52 L 10 -30 L 20 -30 L 20 0"), CREAM),
        (both("M 19 0 L 19 -40 L 34 -40 L 34 0 Z"), CREAM),
        (both("M 16 -40 L 26 -59 L 37 -40 Z") + " M -13 -52 L 0 -72 L 13 -52 Z", RED),
    ),
    stroke("M 0 -42 L 0 -37 M -26 -30 L -26 -25 M 26 -30 L 26 -25", 3.5),
    _DOOR,
)
WINDMILL = (
    *_flat(
        (whole("M 0 -46 L 12 -46 L 19 0"), CREAM),
        (whole("M 0 -62 Q 12 -60 15 -45"), BLUE),
        (both("M 1 -52 L 19 -78 L 28 -69 Z M 1 -50 L 28 -33 L 19 -24 Z"), WHITE),
        (oval(0, -51, 4), RED),
    ),
    _DOOR,
)
LIGHTHOUSE = (
    daub(both("M 16 -66 L 30 -71 M 16 -60 L 30 -56"), GOLD, 3),
    *_flat(
        (whole("M 0 -56 L 10 -56 L 16 0"), WHITE),
        (whole("M 0 -43 L 11 -43 L 13 -29"), RED),
        (whole("M 0 -68 L 7 -68 L 7 -56"), GOLD),
        (whole("M 0 -80 L 12 -68"), RED),
    ),
    _DOOR,
)
CAVE = (
    *_flat(("M -42 0 L -22 -48 L -13 -41 L 4 -76 L 42 0 Z", STEEL),
           ("M -6 -55 L 4 -76 L 15 -54 L 8 -58 L 3 -51 Z", WHITE)),
    black(whole("M 0 -28 Q 14 -28 15 0")),
    daub(dots((-4, -15), (4, -15)), GOLD, 4),
)  # fmt: skip
VOLCANO = _flat(
    ("M -6 -62 C -20 -66 -10 -80 -2 -75 C 4 -88 22 -78 13 -70 C 18 -60 2 -58 -6 -62 Z", WHITE),
    (whole("M 0 -53 L 12 -53 Q 20 -22 42 0"), "#c9a293"),
    ("M -12 -53 L 12 -53 L 17 -38 Q 11 -31 7 -41 Q 1 -22 -5 -40 Q -12 -31 -17 -38 Z", ORANGE),
)
COTTAGE = (
    *_flat(
        (whole("M 0 -38 L 17 -38 Q 24 -14 20 0"), CREAM),
        (whole("M 0 -72 C 22 -72 35 -52 36 -39 Q 20 -31 0 -33"), RED),
    ),
    daub(dots((-19, -47), (0, -61), (17, -47)), WHITE, 10),
    _DOOR,
)
TOWER = (
    *_flat(
        ("M -14 0 Q -8 -26 -10 -50 L 14 -50 Q 12 -26 15 0 Z", STEEL),
        ("M -17 -49 Q -2 -62 8 -84 Q 10 -62 21 -49 Z", "#a583dc"),
        (oval(2, -36, 5), GOLD),
    ),
    _DOOR,
)
PYRAMID = (
    *_flat((whole("M 0 -60 L 42 0"), GOLD)),
    stroke("M -14 -40 L 14 -40 M -25 -24 L 25 -24 M 0 -40 L 0 -24", 1.4),
    _DOOR,
)
IGLOO = (
    *_flat((whole("M 0 -42 Q 35 -40 37 0"), WHITE), (whole("M 0 -25 Q 14 -25 14 0"), SKY)),
    stroke(both("M 0 -31 L 23 -31 M 14 -15 L 34 -15 M 18 -31 L 21 -15"), 1.4),
    _DOOR,
)
