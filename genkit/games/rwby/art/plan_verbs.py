"""The verbs of a ground's plan: each turns numbers into places for scenery, or into an outline."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from genkit.art.shapes import Point, around
from genkit.core.seeds import stream

Numbers = Sequence[float]
_STEPS = 5


def _at(x: float, y: float, size: float = 9, turn: float = 0) -> list[Numbers]:
    return [(x, y, size, turn)]


def _ring(x: float, y: float, radius: float, count: float, size: float) -> list[Numbers]:
    """Each faces the centre."""
    angles = [(step + 0.5) * 360 / count for step in range(int(count))]
    return [(*around(x, y, radius, angle), size, angle + 180) for angle in angles]


def _drift(size: float, spread: float, *course: float) -> list[Numbers]:
    """Close enough to touch, with the largest on top."""
    rng, places = stream(str(course), "drift"), list[Numbers]()
    for (x, y), (to_x, to_y) in pairwise(_line(course)):
        count = math.ceil(math.hypot(to_x - x, to_y - y) * (1.4 + 3 * spread / size) / size)
        for share in ((step + 0.5) / count for step in range(count)):
            here = x + (to_x - x) * share, y + (to_y - y) * share
            aside = around(*here, rng.uniform(0, spread), rng.uniform(0, 360))
            places.append((*aside, size * rng.uniform(0.6, 1.2), 0))
    return sorted(places, key=lambda place: place[2])


def _line(numbers: Numbers) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _shape(numbers: Numbers) -> list[Point]:
    return _line([*numbers, *numbers[:2]])


def _box(numbers: Numbers) -> list[Point]:
    left, top, right, bottom = numbers
    return _shape([left, top, right, top, right, bottom, left, bottom])


def _disc(numbers: Numbers) -> list[Point]:
    x, y, radius = numbers
    return [around(x, y, radius, angle) for angle in range(0, 361, 9)]


def _spline(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom curve from the second point to the last but one."""
    curve = []
    for four in zip(points, points[1:], points[2:], points[3:], strict=False):
        for t in (step / _STEPS for step in range(_STEPS)):
            x, y = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*four, strict=True)
            )
            curve.append((x, y))
    return [*curve, points[-2]]


def _curve(numbers: Numbers) -> list[Point]:
    points = _line(numbers)
    return _spline([points[0], *points, points[-1]])


def _patch(numbers: Numbers) -> list[Point]:
    points = _line(numbers)
    return _spline([points[-1], *points, *points[:2]])


def _band(numbers: Numbers) -> list[Point]:
    """A road or a river: its width, then points along its middle."""
    half, middle = numbers[0] / 2, _curve(numbers[1:])
    left, right = [], []
    for (x, y), (to_x, to_y) in pairwise(middle):
        heading = math.degrees(math.atan2(to_x - x, y - to_y))
        left.append(around(x, y, half, heading - 90))
        right.append(around(x, y, half, heading + 90))
    return [*left, *reversed(right), left[0]]


PLACES: dict[str, Callable[..., list[Numbers]]] = {
    "at": _at,
    "ring": _ring,
    "drift": _drift,
}
OUTLINES: dict[str, Callable[[Numbers], list[Point]]] = {
    "all": lambda _: _box((-5, -5, 85, 85)),
    "box": _box,
    "disc": _disc,
    "shape": _shape,
    "patch": _patch,
    "band": _band,
}
