"""Finds the squares of a ground on which a marker has room."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise, product

from genkit.art.drawing import Drawing
from genkit.art.shapes import Point, around, points_of, shapes_in
from genkit.games.rwby.art.ground_plans import (
    SIDE,
    SQUARE,
    SQUARES,
    Area,
    Fitting,
    Layer,
    Thing,
)
from genkit.games.rwby.art.outlines import Box, box_round

MARKER_RADIUS = 15.4
Square = tuple[int, int]
_STEP = re.compile("[LCQ]")
_HEADINGS = tuple(around(0, 0, 1, angle) for angle in range(0, 360, 45))


def middle_of(square: Square) -> Point:
    return (square[0] + 0.5) * SQUARE, (square[1] + 0.5) * SQUARE


def clear_squares(plan: Sequence[Layer], radius: float = MARKER_RADIUS) -> set[Square]:
    solid = [layer for layer in reversed(plan) if not is_flat(layer)]
    top_down = [(layer, bounds(layer, radius)) for layer in solid]

    def is_clear(x: float, y: float) -> bool:
        near = [layer for layer, box in top_down if overlap(box, (x, y, x, y))]
        return _has_room(near, x, y, radius)

    squares = product(range(SQUARES), range(SQUARES))
    return {square for square in squares if is_clear(*middle_of(square))}


def is_flat(layer: Layer) -> bool:
    """Whether a figure can stand on this scenery."""
    if isinstance(layer, Fitting):
        return not layer.is_built
    return "flat" in layer.drawing.data and not (isinstance(layer, Thing) and layer.squares)


def bounds(layer: Layer, margin: float) -> Box:
    if isinstance(layer, Fitting):
        return 0, 0, SIDE, SIDE
    if isinstance(layer, Thing):
        reach = layer.size * 0.71 + margin
        return layer.x - reach, layer.y - reach, layer.x + reach, layer.y + reach
    left, top, right, bottom = box_round(layer.points)
    return left - margin, top - margin, right + margin, bottom + margin


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


@cache
def outermost(drawing: Drawing) -> tuple[Point, ...]:
    """Its furthest point on each of eight headings, clockwise from the top, from its middle."""
    left, top = drawing.left + drawing.width / 2, drawing.top + drawing.height / 2
    lines = (shape.path for shape in shapes_in(drawing.part()) if shape.stroke)
    points = {(x - left, y - top) for path in lines for x, y in points_of(path)} or {(0, 0)}
    return tuple(max(points, key=lambda p: p[0] * dx + p[1] * dy) for dx, dy in _HEADINGS)


def _has_room(top_down: Sequence[Layer], x: float, y: float, radius: float) -> bool:
    """Whether a marker's middle and rim come down on ground before they meet anything else."""
    rim = [(x, y), *(around(x, y, radius - 1, angle) for angle in range(0, 360, 45))]
    for layer in top_down:
        if isinstance(layer, Area):
            sides = [
                (start, end)
                for start, end in pairwise(layer.points)
                if (start[1] > y - radius or end[1] > y - radius)
                and (start[1] < y + radius or end[1] < y + radius)
            ]
            outside = [point for point in rim if not _is_inside(point, sides)]
            if len(outside) < len(rim) and "ground" not in layer.drawing.data:
                return False
            if not (rim := outside):
                return True
        elif isinstance(layer, Fitting):
            if _is_in_the_way(layer, x, y, radius):
                return False
        elif _distance(layer, x, y) < radius:
            return False
    return False


def _is_in_the_way(fitting: Fitting, x: float, y: float, radius: float) -> bool:
    reach = x - radius, y - radius, x + radius, y + radius
    for box, sides, is_filled in _outlines(fitting):
        if overlap(box, reach):
            if is_filled and _is_inside((x, y), sides):
                return True
            if any(_from_segment(*side, x, y) < radius for side in sides):
                return True
    return False


@lru_cache(maxsize=32)
def _outlines(fitting: Fitting) -> list[tuple[Box, list[tuple[Point, Point]], bool]]:
    """The box and the sides of each shape, and whether it is filled."""
    outlines = []
    for shape in shapes_in(fitting.part):
        strokes = [] if shape.shading else [_traced(each) for each in shape.path.split("M")[1:]]
        if shape.fill:
            strokes = [[*points, points[0]] for points in strokes]
        if sides := [(a, b) for points in strokes for a, b in pairwise(points) if a != b]:
            box = box_round(point for side in sides for point in side)
            outlines.append((box, sides, bool(shape.fill)))
    return outlines


def _traced(stroke: str) -> list[Point]:
    """Points along a path's one stroke. Cutting its curves' corners brings them near the line."""
    points = list[Point]()
    for step in _STEP.split(stroke):
        *handles, end = points_of(step)
        if handles:
            frame = [points[-1], *handles, end]
            points += [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(frame)]
        points.append(end)
    return [*points, points[0]] if "Z" in stroke else points


def _is_inside(point: Point, sides: Sequence[tuple[Point, Point]]) -> bool:
    x, y = point
    crossings = [
        ax + (bx - ax) * (y - ay) / (by - ay)
        for (ax, ay), (bx, by) in sides
        if (ay > y) != (by > y)
    ]
    return len([crossing for crossing in crossings if crossing > x]) % 2 == 1


def _distance(layer: Thing, x: float, y: float) -> float:
    drawing, dx, dy = layer.drawing, x - layer.x, y - layer.y
    if layer.squares:
        left, top, right, bottom = layer.squares
        return max(left - x, x - right, top - y, y - bottom)
    if "round" in drawing.data:
        return math.hypot(dx, dy) - layer.size / 2
    cos, sin = math.cos(math.radians(layer.turn)), math.sin(math.radians(layer.turn))
    across, down = dx * cos + dy * sin, dy * cos - dx * sin
    return max(
        (across - far_x * layer.scale) * to_x + (down - far_y * layer.scale) * to_y
        for (far_x, far_y), (to_x, to_y) in zip(outermost(drawing), _HEADINGS, strict=True)
    )


def _from_segment(start: Point, end: Point, x: float, y: float) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    share = ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy)
    share = min(max(share, 0), 1)
    return math.hypot(start[0] + share * dx - x, start[1] + share * dy - y)
