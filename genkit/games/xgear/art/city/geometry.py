"""Convex polygons. A point is a complex number, so `abs` is distance and `* 1j` a quarter turn."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

Polygon = list[complex]
"""Its corners run clockwise on the page, so the inside is a quarter turn from each edge."""


class Line(NamedTuple):
    point: complex
    heading: complex  # of length 1

    def offset(self, point: complex) -> float:
        """How far to the right of the line, as one walks along it."""
        return ((point - self.point) / self.heading).imag

    def at(self, along: float, aside: float = 0) -> complex:
        return self.point + self.heading * complex(along, aside)

    def crossing(self, other: "Line") -> complex:
        return self.at(-other.offset(self.point) / (self.heading / other.heading).imag)


class Box(NamedTuple):
    centre: complex
    width: float
    height: float

    def meets(self, other: "Box", gap: float = 0) -> bool:
        apart = self.centre - other.centre
        return (
            abs(apart.real) < (self.width + other.width) / 2 + gap
            and abs(apart.imag) < (self.height + other.height) / 2 + gap
        )

    def holds(self, other: "Box") -> bool:
        return Box(self.centre, self.width - 2 * other.width, self.height - 2 * other.height).meets(
            other
        )

    @property
    def corners(self) -> Polygon:
        half = complex(self.width, self.height) / 2
        return [self.centre + step for step in (-half, half.conjugate(), half, -half.conjugate())]


def unit(step: complex) -> complex:
    return step / abs(step)


def edges(polygon: Polygon) -> list[tuple[complex, complex]]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def area(polygon: Polygon) -> float:
    return sum((a.conjugate() * b).imag for a, b in edges(polygon)) / 2


def middle(polygon: Polygon) -> complex:
    """The centre of gravity."""
    moments = sum((a + b) * (a.conjugate() * b).imag for a, b in edges(polygon))
    return moments / (6 * area(polygon))


def depth(polygon: Polygon, point: complex) -> float:
    """How far inside the point is. Outside, it is below zero."""
    return min(((point - a) / unit(b - a)).imag for a, b in edges(polygon))


def right_of(polygon: Polygon, line: Line, gap: float = 0) -> Polygon:
    """What lies more than `gap` to the right of the line."""
    kept = []
    offsets = [line.offset(corner) - gap for corner in polygon]
    for index, (corner, here) in enumerate(zip(polygon, offsets, strict=True)):
        before = offsets[index - 1]
        if before * here < 0:
            kept.append(corner + (polygon[index - 1] - corner) * here / (here - before))
        if here >= 0:
            kept.append(corner)
    return [a for a, b in edges(kept) if abs(a - b) > 0.01]


def cut(polygons: Iterable[Polygon], line: Line, width: float) -> list[Polygon]:
    """The pieces that are left when a street of that width is driven through."""
    sides = line, Line(line.point, -line.heading)
    pieces = (right_of(polygon, side, width / 2) for polygon in polygons for side in sides)
    return [piece for piece in pieces if len(piece) > 2]


def inset(polygon: Polygon, gap: float) -> Polygon:
    inner = polygon
    for a, b in edges(polygon):
        inner = right_of(inner, Line(a, unit(b - a)), gap)
    return inner


def crossings(polygon: Polygon, line: Line) -> list[complex]:
    return [
        line.crossing(Line(a, unit(b - a)))
        for a, b in edges(polygon)
        if line.offset(a) * line.offset(b) < 0
    ]


def stepped(start: complex, end: complex, step: float) -> list[complex]:
    """Evenly spaced points from the start, short of the end."""
    count = max(1, round(abs(end - start) / step))
    return [start + (end - start) * index / count for index in range(count)]


def nearest(point: complex, others: Sequence[complex]) -> float:
    return min((abs(point - other) for other in others), default=float("inf"))
