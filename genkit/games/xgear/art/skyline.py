"""A woodcut of the slums at night: pale, leaning houses against an inked sky."""

from functools import lru_cache
from random import Random

from genkit.art.shapes import (
    Art,
    Group,
    Point,
    Shape,
    circle,
    placed,
    rectangle,
    symmetric,
)
from genkit.core.seeds import stream
from genkit.games.xgear.art.folders import ORNAMENTS

WIDTH, HEIGHT = 300, 60
_BATTLEMENT = ((6, 0), (8, 3), (8, 9), (4, 9), (4, 6), (2, 6), (2, 9))
_FRAME = rectangle(0, 0, WIDTH, HEIGHT)


@lru_cache(maxsize=64)
def skyline(seed: str) -> Art:
    rng = stream(seed, "skyline")
    # The sky is shading, so that line art is left with just the houses.
    parts: list[Shape | Group] = [Shape(_FRAME, "ink", shading=True), _sky(rng)]
    parts += [placed(ORNAMENTS["moon"].part(), rng.randrange(20, 280), 10), _far_roofs(rng)]
    houses, x, until_tower = [], -4, rng.randint(1, 4)
    while x < WIDTH:
        half = rng.randint(8, 12) if until_tower else 6
        drawing = _house(rng, half) if until_tower else _tower(rng)
        houses.append(Group(drawing, x + half, HEIGHT + 2, turn=rng.randint(-6, 6)))
        x += 2 * half + rng.randint(-1, 2)
        until_tower = until_tower - 1 if until_tower else rng.randint(3, 6)
    rng.shuffle(houses)
    parts += [*houses, Shape(rectangle(0, HEIGHT - 1.5, WIDTH, 1.5), "ink", solid=True)]
    return Art((Group(tuple(parts), clip=_FRAME),), WIDTH, HEIGHT)


def _sky(rng: Random) -> Shape:
    gouges = []
    for x in range(0, WIDTH, 11):
        y, length = rng.randint(3, 22), rng.randint(8, 26)
        middle = x + length // 2
        gouges.append(f"M {x} {y} Q {middle} {y - 1.4} {x + length} {y} Z")
    return Shape(" ".join(gouges), "paper", shading=True)


def _far_roofs(rng: Random) -> Shape:
    path = f"M -2 {HEIGHT}"
    for x in range(-2, WIDTH, 16):
        y = rng.randint(24, 34)
        path += f" L {x} {y} L {x + rng.randint(5, 11)} {y - rng.randint(4, 10)} L {x + 16} {y}"
    return Shape(f"{path} L {WIDTH + 2} {HEIGHT} Z", "ink", "paper", 0.5, shading=True)


def _block(path: str) -> Shape:
    return Shape(path, "paper", "ink", 0.9)


def _house(rng: Random, half: int) -> tuple[Shape, ...]:
    """Drawn upwards from the middle of its doorstep."""
    eave = -rng.randint(16, 28)
    top, wide, floor = eave - rng.randint(9, 14), half + 2, eave // 2
    flue = rng.choice((-half + 1, half - 5))
    wall: list[Point] = [(half - 1, 0), (half - 1, floor), (half, floor), (half, eave)]
    lines = f"M {-half} {floor} L {half} {floor}"
    dark = [rectangle(x - 1.5, eave + 2, 3, 4) for x in range(4 - half, half - 2, 6)]
    door = rng.randint(3 - half, half - 7)
    dark.append(f"M {door} 0 L {door} -7 Q {door + 2} -10 {door + 4} -7 L {door + 4} 0 Z")
    if rng.random() < 0.55:  # gable to the street
        peak = rng.randint(-2, 2)
        roof = f"M {-wide} {eave} Q -4 {eave - 5} {peak} {top} Q 4 {eave - 5} {wide} {eave} Z"
        dark.append(rectangle(-1, eave - 6, 2.5, 4))
    else:
        top += 3
        roof = f"M {-wide} {eave} L {3 - half} {top} Q 0 {top + 3} {half - 3} {top - 1}"
        roof += f" L {wide} {eave} Z"
        for x in range(3 - half, half - 1, 2):
            lines += f" M {x * 1.2:.1f} {eave} L {x} {top + rng.randint(3, 5)}"
    return (
        _block(rectangle(flue, top - 2, 4, 16)),
        _block(rectangle(flue - 1, top - 4, 6, 2.4)),
        _block(symmetric(wall)),
        _block(roof),
        Shape(lines, stroke="ink", width=0.6),
        Shape(" ".join(dark), "ink", solid=True),
    )


def _tower(rng: Random) -> tuple[Shape, ...]:
    y = -rng.randint(35, 42)
    cap = rng.choice((
        f"M -8 {y} Q -2 {y - 6} 1 {y - 18} Q 2 {y - 6} 8 {y} Z",
        f"M -5 {y} C -13 {y - 8} -1 {y - 9} 0 {y - 17} C 1 {y - 9} 13 {y - 8} 5 {y} Z",
        symmetric([(x, y - up) for x, up in _BATTLEMENT]),
    ))  # fmt: skip
    clock = f"{circle(0, y + 6, 3.2)} M 0 {y + 4} L 0 {y + 6} L 1.5 {y + 7}"
    courses = " ".join(f"M {rng.randint(2, 4)} {row} L 6 {row}" for row in range(y + 12, 0, 3))
    return (
        _block(symmetric([(7, 0), (5, y)])),
        _block(cap),
        Shape(f"{clock} {courses}", stroke="ink", width=0.7),
        Shape(f"{rectangle(-2, y + 14, 2, 5)} {rectangle(-2, y + 25, 2, 5)}", "ink", solid=True),
    )
