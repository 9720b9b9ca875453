"""A sparse pattern for the backs of cards."""

from functools import cache

from genkit.art.shapes import Art, Shape, circle, ellipse, star
from genkit.core.seeds import stream
from genkit.games.kobie.art.pen import Parts, daub, placed

_FOOT = Shape(
    " ".join(
        (circle(0, 4, 5.5), ellipse(0, -7, 2.5, 3.5), circle(-7, -4, 2.6), circle(7, -4, 2.6))
    ),
    "current",
    shading=True,
)
_PEBBLE: Parts = (
    daub("M -10 2 C -11 -10 8 -12 10 0 C 12 10 -9 11 -10 2 Z", "current", 1.4),
    Shape(f"{circle(-3.5, -1, 1.1)} {circle(3.5, -1, 1.1)}", "current", shading=True),
    Shape("M -2 2.5 Q 0 4.5 2 2.5", None, "current", 1, shading=True),
)
_MOTIFS: tuple[Parts, ...] = (
    _PEBBLE,
    (Shape(star(0, 0, 6.5, 3.2), "current", "current", 1.4, shading=True),),
    (placed((_FOOT,), -5, 5, 0.6, -10), placed((_FOOT,), 5, -5, 0.6, 10)),
)


@cache
def _wallpaper() -> Art:
    rng = stream("", "wallpaper")
    motifs, specks = [], []
    for row in range(9):
        for column in range(5 - row % 2):
            x, y = 20 + 40 * column + 20 * (row % 2), 20 + 30 * row
            motif = _MOTIFS[(column + 2 * (row % 2)) % 3]
            motifs.append(placed(motif, x, y, turn=rng.randrange(-30, 31)))
            if x < 160:
                specks.append(circle(x + 20, y, 1))
    return Art((*motifs, Shape(" ".join(specks), "current", shading=True)), 200, 280)


def pattern(_text: str) -> Art:
    """The same whatever the text: a back must not give its card away."""
    return _wallpaper()
