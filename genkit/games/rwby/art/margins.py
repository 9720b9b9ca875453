"""Paints the margin where a natural surface meets another: a bank or a worn verge.

A surface's `data-margin` is `shore` (deep water), `shoal` or `verge`.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from genkit.art.shapes import Group, Point, Shape, around, line, mix, polygon
from genkit.core.seeds import stream
from genkit.games.rwby.art.ground_plans import SIDE, Area

SHADE = "#232842"
_WHITE = "#ffffff"
_WET = ("shore", "shoal")
_STEP = 7


@lru_cache(maxsize=64)
def outline_of(area: Area) -> str:
    if not area.margin:
        return polygon(area.points[:-1])
    points = _wandering(area.points)
    halfway = [((x + to_x) / 2, (y + to_y) / 2) for (x, y), (to_x, to_y) in pairwise(points)]
    bends = zip(points[1:], [*halfway[1:], halfway[0]], strict=True)
    curves = "".join(f" Q {a:.1f} {b:.1f} {x:.1f} {y:.1f}" for (a, b), (x, y) in bends)
    return f"{line(halfway[0])}{curves} Z"


def is_wet(area: Area) -> bool:
    return area.drawing.data.get("margin") in _WET


def within(area: Area, is_on_water: bool) -> Iterator[Shape | Group]:
    """Water pales towards its bank, which shades it."""
    if area.margin == "shore" and not is_on_water:
        for width, share in ((30, 0.16), (15, 0.34)):
            yield _band(area, mix(area.color, _WHITE, share), width)
    if is_wet(area) and not is_on_water:
        yield Group((_band(area, mix(area.color, SHADE, 0.2), 4.5),), 1.6, 1.6)


def beyond(area: Area, below: Area) -> Iterator[Shape | Group]:
    """What an area does to the surface around it."""
    if area[:2] == below[:2] or not (area.margin or is_wet(below)):
        return
    bank = area.drawing.data.get("bank") if is_wet(below) else below.drawing.data.get("bank")
    if is_wet(area) and is_wet(below):
        for width, share in ((24, 0.3), (11, 0.65)):
            yield _band(area, mix(below.color, area.color, share), width)
    elif is_wet(below):
        for width, share in ((34, 0.14), (20, 0.3), (11, 0.75), (9, 0.3)):
            yield _band(area, mix(below.color, _WHITE, share), width)
        if area.margin:
            yield Group((_band(area, bank or mix(area.color, SHADE, 0.2), 5.5),), 0.5, 1)
    elif is_wet(area):
        bank = bank or mix(below.color, SHADE, 0.2)
        yield _band(area, mix(below.color, bank, 0.35), 15)
        yield _band(area, bank, 6.5)
    else:
        yield _band(area, mix(below.color, area.color, 0.35), 11)
        yield from _crumbs(area)


def _band(area: Area, color: str, width: float) -> Shape:
    return Shape(outline_of(area), stroke=color, width=width, shading=True)


@lru_cache(maxsize=64)
def _wandering(outline: tuple[Point, ...]) -> list[Point]:
    """The outline in short steps, each pushed aside by waves of three lengths."""
    points = list[Point]()
    for (x, y), (to_x, to_y) in pairwise(outline):
        steps = max(round(math.hypot(to_x - x, to_y - y) / _STEP), 1)
        for step in range(steps):
            a, b = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            if step == 0 or _is_in_sight(a, b):
                points.append((a + _wave(b, a), b + _wave(a + 70, b)))
    return [*points, points[0]]


def _wave(along: float, across: float) -> float:
    slow, quick = math.sin(along / 15 + across / 37), math.sin(along / 5.3 - across / 11)
    return 2.8 * slow + 1.7 * quick + 1.1 * math.sin(along / 2.7 + across / 3.1)


def _is_in_sight(x: float, y: float) -> bool:
    return -12 < x < SIDE + 12 and -12 < y < SIDE + 12


@lru_cache(maxsize=64)
def _crumbs(area: Area) -> tuple[Shape, ...]:
    """Loose earth beside a path."""
    rng = stream(area.color, "crumbs")
    points = [point for point in _wandering(area.points) if _is_in_sight(*point)]
    shapes = []
    for width, spread, some in ((3.4, 7, points[::3]), (1.7, 12, points)):
        dots = (around(*point, rng.uniform(2, spread), rng.uniform(0, 360)) for point in some)
        if path := " ".join(f"M {x:.1f} {y:.1f} L {x + 0.7:.1f} {y:.1f}" for x, y in dots):
            shapes.append(Shape(path, stroke=area.color, width=width, shading=True))
    return tuple(shapes)
