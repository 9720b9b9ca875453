"""Short, whole-number paths, and the few kinds of mark that every picture is made of.

Kobies are drawn on a grid twice as fine as the finished art, so that whole numbers are exact
enough. That nearly halves the bytes that a portrait adds to a PDF.
"""

import math
import re
from collections.abc import Iterable
from itertools import pairwise

from genkit.art.shapes import Group, Point, Shape, ellipse, star

Parts = tuple[Shape | Group, ...]
Segment = tuple[str, list[Point]]

BOLD, FINE = 3.6, 2.6
WHITE, CREAM, GOLD, ORANGE = "#ffffff", "#fff3d6", "#ffd04d", "#ff9a3d"
RED, PINK, BLUE, SKY = "#ee5a4f", "#ff9fb0", "#5b9be0", "#bfe6f7"
LEAF, WOOD, TAN, STEEL = "#74bf5a", "#b57b48", "#e8bd7f", "#ccd5de"


def segments(path: str) -> list[Segment]:
    """The commands and their points, with `Q` raised to `C` so that it can be rounded too."""
    found: list[Segment] = []
    for command, text in re.findall(r"([MLCQZ])([^MLCQZ]*)", path):
        numbers = [float(word) for word in text.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "Q":
            (cx, cy), end = points
            handles = [((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in (found[-1][1][-1], end)]
            command, points = "C", [*handles, end]
        found.append((command, points))
    return found


def _written(steps: Iterable[Segment]) -> str:
    return " ".join(
        command + "".join(f" {round(x)} {round(y)}" for x, y in points) for command, points in steps
    )


def moved(path: str, dx: float = 0, dy: float = 0, flip: int = 1) -> str:
    return _written((c, [(x * flip + dx, y + dy) for x, y in ps]) for c, ps in segments(path))


def both(path: str) -> str:
    """The path and its mirror image. They must not overlap, or the overlap is a hole."""
    return f"{path} {moved(path, flip=-1)}"


def whole(half: str) -> str:
    """A closed, symmetrical outline from its right half."""
    steps = segments(half)
    back = [
        (command, [(-x, y) for x, y in reversed([before[-1], *points[:-1]])])
        for (_, before), (command, points) in pairwise(steps)
    ]
    x, y = steps[-1][1][-1]
    across = [("L", [(-x, y)])] if x else []
    return _written([*steps, *across, *reversed(back), ("Z", [])])


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    return moved(ellipse(x, y, rx, ry or rx))


def spark(x: float, y: float, radius: float, points: int = 5) -> str:
    return moved(star(x, y, radius, radius * (0.52 if points > 4 else 0.36), points))


def limb(start: Point, bend: Point, end: Point, radius: float = 7) -> str:
    """A bent sausage with a round end. Its start is left open, to melt into the body."""

    def offset(a: Point, b: Point) -> complex:
        return complex(b[0] - a[0], b[1] - a[1]) / math.dist(a, b) * radius

    a, b, c = complex(*start), complex(*bend), complex(*end)
    first, middle, last = offset(start, bend) * 1j, offset(start, end) * 1.1j, offset(bend, end)
    side, cap = last * 1j, c + last * 1.35
    steps = [
        ("M", [a + first]),
        ("Q", [b + middle, c + side]),
        ("C", [cap + side, cap - side, c - side]),
        ("Q", [b - middle, a - first]),
    ]
    return _written((command, [(p.real, p.imag) for p in ps]) for command, ps in steps)


def _short(path: str) -> str:
    return moved(path) if "Q" in path else path


def inked(path: str, fill: str, width: float = BOLD) -> Shape:
    return Shape(_short(path), fill, "ink", width)


def stroke(path: str, width: float = FINE) -> Shape:
    return Shape(_short(path), None, "ink", width)


def black(path: str) -> Shape:
    return Shape(_short(path), "ink", solid=True)


def tint(path: str, fill: str) -> Shape:
    """Colour without an outline, which line art does without."""
    return Shape(_short(path), fill, shading=True)


def daub(path: str, color: str, width: float) -> Shape:
    """A brush stroke of colour, which line art does without."""
    return Shape(_short(path), None, color, width, shading=True)


def dots(*points: Point) -> str:
    """A stroke with round ends and next to no length is the cheapest circle."""
    return " ".join(f"M {x} {y} L {x} {y}.1" for x, y in points)


def placed(parts: Parts, x: float = 0, y: float = 0, size: float = 1, turn: float = 0) -> Group:
    return Group(parts, x, y, size, size, turn)
