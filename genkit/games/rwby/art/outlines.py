"""The points round a drawing, to keep things out of each other's way and fit them in a box."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from genkit.art.shapes import Group, Point, points_of

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_LONGEST_STEP = 36


def outline_of(group: Group) -> Iterator[Point]:
    """The points of every path, where the group puts them."""
    for part in group.parts:
        yield from moved(outline_of(part) if isinstance(part, Group) else _points(part.path), group)


def moved(points: Iterable[Point], group: Group) -> Iterator[Point]:
    cos, sin = math.cos(math.radians(group.turn)), math.sin(math.radians(group.turn))
    left, top, scale_x, scale_y = group.x, group.y, group.scale_x, group.scale_y
    for x, y in points:
        x, y = x * scale_x, y * scale_y
        yield left + x * cos - y * sin, top + x * sin + y * cos


@lru_cache(maxsize=2048)
def _points(path: str) -> tuple[Point, ...]:
    """A path's points, with more along each long edge."""
    corners = points_of(path)
    points = set()
    for (x, y), (to_x, to_y) in pairwise([*corners, corners[0]]):
        steps = 1 + int(math.dist((x, y), (to_x, to_y)) / _LONGEST_STEP)
        shares = (step / steps for step in range(steps))
        points |= {(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares}
    return tuple(points)


def box_round(points: Iterable[Point]) -> Box:
    across, down = zip(*points, strict=True)
    return min(across), min(down), max(across), max(down)


def scale_to_fit(bounds: Box, room: Box) -> float:
    left, top, right, bottom = bounds
    return min((room[2] - room[0]) / (right - left), (room[3] - room[1]) / (bottom - top))


def fitted(parts: tuple[Group, ...], bounds: Box, room: Box, largest: float = 1) -> Group:
    """With the bounds in the middle of the room's foot."""
    left, _, right, bottom = bounds
    size = round(min(scale_to_fit(bounds, room), largest), 3)
    x = (room[0] + room[2] - (left + right) * size) / 2
    return Group(parts, round(x, 1), round(room[3] - bottom * size, 1), size, size)
