"""Portraits for enemy cards."""

from functools import lru_cache

from genkit.art.shapes import Art
from genkit.core.errors import squash
from genkit.core.seeds import stream
from genkit.games.rwby.art.grimm import GRIMM
from genkit.games.rwby.art.humans import HUMANS
from genkit.games.rwby.art.layers import BONE, EYE, HEIGHT, INK, MARK, WIDTH, Layer, pair
from genkit.games.rwby.art.robots import ROBOTS

ENEMIES = GRIMM | ROBOTS | HUMANS

_HORNS = (
    "10 30, 30 20, 34 2, 40 24, 20 42",
    "12 30, 34 10, 56 14, 64 36, 51 22, 37 21, 20 42",
    "8 30, 14 4, 20 26, 42 10, 22 42",
    "16 34, 44 30, 62 8, 52 38, 20 48",
)
_MASKS = (
    "0 22, 18 26, 26 46, 14 64, 8 84, 0 74",
    "0 14, 8 27, 24 28, 24 54, 10 66, 0 90",
    "0 26, 22 24, 28 50, 20 62, 17 80, 11 66, 6 74, 0 66",
)
_EYES = (
    ("5 50, 20 41, 17 51, 9 53",),
    ("5 53, 19 47, 15 56", "6 44, 19 35, 16 44"),
    ("4 47, 20 39, 11 51, 10 61",),
)


@lru_cache(maxsize=128)
def enemy(name: str) -> Art:
    """A known enemy's portrait. One from a user's pack gets a horned mask of its own."""
    layers = ENEMIES.get(squash(name)) or _sigil(name)
    return Art(tuple(layer.group() for layer in layers), WIDTH, HEIGHT)


def _sigil(name: str) -> tuple[Layer, ...]:
    rng = stream(name, "sigil")
    mane = "0 18, 22 20"
    for y, reach in ((30, 56), (50, 68), (72, 58), (90, 36)):
        x = rng.randint(reach * 2 // 3, reach)
        mane += f", {x} {y + rng.randint(-4, 4)}, {x * 3 // 5} {y - y // 8 + 6}"
    return (
        pair(INK, f"{mane}, 0 99"),
        pair(rng.choice((BONE, INK)), rng.choice(_HORNS)),
        pair(BONE, rng.choice(_MASKS)),
        pair(EYE, *rng.choice(_EYES)),
        pair(MARK, f"0 29, {rng.randint(2, 4)} 36, 0 {rng.randint(46, 62)}"),
    )
