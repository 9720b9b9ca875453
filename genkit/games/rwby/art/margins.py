"""Paints the margin where a natural surface meets another: a bank, a cliff or a worn verge.

A surface's `data-margin` is `shore` (deep water), `shoal`, `verge`, `cliff`, `pit` or `cave`.
"""

import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from genkit.art.shapes import Group, Point, Shape, around, line, mix, polygon
from genkit.core.seeds import stream
from genkit.games.rwby.art.ground_plans import SIDE, Area

SHADE = "#232842"
_WHITE = "#ffffff"
_WET = ("shore", "shoal")
_STONY = ("cliff", "pit", "cave")
_STEP = 7


@lru_cache(maxsize=64)
def outline_of(area: Area) -> str:
    if area.margin in ("", *_STONY):
        return polygon(area.points[:-1])
    points = _wandering(area.points)
    halfway = [((x + to_x) / 2, (y + to_y) / 2) for (x, y), (to_x, to_y) in pairwise(points)]
    bends = zip(points[1:], [*halfway[1:], halfway[0]], strict=True)
    curves = "".join(f" Q {a:.1f} {b:.1f} {x:.1f} {y:.1f}" for (a, b), (x, y) in bends)
    return f"{line(halfway[0])}{curves} Z"


def is_wet(area: Area) -> bool:
    return area.drawing.data.get("margin") in _WET


def within(area: Area, is_on_water: bool) -> Iterator[Shape | Group]:
    """Water pales towards its bank, which shades it. Stone falls away in facets."""
    if area.margin == "shore" and not is_on_water:
        for width, share in ((30, 0.16), (15, 0.34)):
            yield _band(area, mix(area.color, _WHITE, share), width)
    if is_wet(area) and not is_on_water:
        yield Group((_band(area, mix(area.color, SHADE, 0.2), 4.5),), 1.6, 1.6)
    elif area.margin == "cliff":
        yield from _facets(area.points, 11, area.color, 1)
    elif area.margin == "pit":
        yield from _facets(area.points, 15, mix(area.color, SHADE, 0.16), -1)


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
    elif area.margin == "cave":
        yield from _facets(area.points, -13, below.color, 1)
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
    """Scree under a cliff, or loose earth beside a path."""
    rng = stream(area.color, "crumbs")
    color = mix(area.color, SHADE, 0.15) if area.margin in _STONY else area.color
    points = [point for point in _wandering(area.points) if _is_in_sight(*point)]
    shapes = []
    for width, spread, some in ((3.4, 7, points[::3]), (1.7, 12, points)):
        dots = (around(*point, rng.uniform(2, spread), rng.uniform(0, 360)) for point in some)
        if path := " ".join(f"M {x:.1f} {y:.1f} L {x + 0.7:.1f} {y:.1f}" for x, y in dots):
            shapes.append(Shape(path, stroke=color, width=width, shading=True))
    return tuple(shapes)


def _facets(outline: Sequence[Point], depth: float, color: str, rise: int) -> Iterator[Shape]:
    """A sloping face for each side, reaching `depth` inward, and lit by the way that it looks."""
    rng, corners = stream(color, "facets"), outline[:-1]
    turning = math.copysign(1, sum(x * b - a * y for (x, y), (a, b) in pairwise(outline)))
    inner = []
    for place, (x, y) in enumerate(corners):
        (from_x, from_y), (to_x, to_y) = corners[place - 1], outline[place + 1]
        reach = turning * depth * rng.uniform(0.55, 1.35) / math.hypot(to_x - from_x, to_y - from_y)
        inner.append((x - (to_y - from_y) * reach, y + (to_x - from_x) * reach))
    tones = (mix(color, SHADE, 0.27), mix(color, SHADE, 0.12), mix(color, _WHITE, 0.3))
    faces: tuple[list[str], ...] = ([], [], [])
    sides = zip(pairwise(outline), pairwise([*inner, inner[0]]), strict=True)
    for (start, end), (near, far) in sides:
        if _is_in_sight(*start) or _is_in_sight(*end):
            facing = rise * (near[0] - start[0] + near[1] - start[1]) / abs(depth)
            light = facing + rng.uniform(-0.9, 0.9)
            faces[bisect((-0.5, 0.6), light)].append(polygon((start, end, far, near)))
    for tone, paths in zip(tones, faces, strict=True):
        if paths:
            yield Shape(" ".join(paths), tone, mix(color, SHADE, 0.36), 0.4, shading=True)
