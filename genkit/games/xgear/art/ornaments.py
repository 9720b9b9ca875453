"""The ledger's printed ornaments: a rule, and the lattice on the backs of cards."""

from functools import cache

from genkit.art.shapes import Art, Group, Shape, mirrored
from genkit.games.xgear.art.pen import box, cut, poly, stroke


@cache
def flourish(_: str = "") -> Art:
    half = (
        cut("M 1 6 L 60 5.1 L 60 6.9 Z", poly("61 6, 64 3.5, 67 6, 64 8.5")),
        stroke("M 93 6 C 87 6 85 1 80 1 C 75 1 76 5 79 4", 0.9),
        stroke("M 93 6 C 87 6 85 11 80 11 C 75 11 76 7 79 8", 0.9),
        cut("M 67 6 Q 73 4 86 6 Q 73 8 67 6 Z"),
    )
    gem = cut(
        poly("93 6, 100 0, 107 6, 100 12"),
        poly("96 6, 100 2.6, 104 6, 100 9.4"),
        poly("98 6, 100 4.3, 102 6, 100 7.7"),
    )
    return Art((mirrored(*half, axis=100), gem), 200, 12)


@cache
def pattern(_: str = "") -> Art:
    """Interlaced ogees. Every part is centred on a grid that a half turn maps to itself."""
    waves = " ".join(
        f"M {x} 0 "
        + " ".join(f"Q {x + swing * (-1) ** (y // 20)} {y + 10} {x} {y + 20}" for y in _ROWS)
        for x in range(0, 201, 20)
        for swing in (-20, -14, 14, 20)
    )
    stars = " ".join(
        f"M {x} {y - 6} Q {x} {y} {x + 5} {y} Q {x} {y} {x} {y + 6} Q {x} {y} {x - 5} {y}"
        f" Q {x} {y} {x} {y - 6} Z"
        for x in range(0, 201, 20)
        for y in range(10, 280, 20)
    )
    studs = " ".join(
        poly(f"{x} {y - 3}, {x + 3} {y}, {x} {y + 3}, {x - 3} {y}")
        for x in range(10, 200, 20)
        for y in range(0, 281, 20)
    )
    parts = (
        Shape(waves, stroke="current", width=0.55, shading=True),
        Shape(f"{stars} {studs}", "current", shading=True),
    )
    return Art((Group(parts, clip=box(0, 0, 200, 280)),), 200, 280)


_ROWS = range(0, 280, 20)
