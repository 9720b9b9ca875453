"""The ledger's printed ornaments: a rule, and the lattice on the backs of cards."""

from functools import cache

from genkit.art.shapes import Art, Shape, framed, polygon
from genkit.games.xgear.art.folders import ORNAMENTS

_ROWS = range(0, 280, 20)


def flourish(_: str = "") -> Art:
    return ORNAMENTS["flourish"].art()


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
        polygon([(x, y - 3), (x + 3, y), (x, y + 3), (x - 3, y)])
        for x in range(10, 200, 20)
        for y in range(0, 281, 20)
    )
    parts = (
        Shape(waves, stroke="current", width=0.55, shading=True),
        Shape(f"{stars} {studs}", "current", shading=True),
    )
    return framed(parts, 200, 280)
