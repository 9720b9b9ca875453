"""The points round a drawing, to tell whether a weapon is in the way."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from genkit.art.shapes import Group, Point, points_of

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
