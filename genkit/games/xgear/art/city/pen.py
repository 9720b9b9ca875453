"""The plan's points as shapes, and the map's drawings as parts to place."""

import cmath
import math
from collections.abc import Iterable
from functools import cache

from genkit.art.drawing import Drawing
from genkit.art.shapes import Group, Shape
from genkit.games.xgear.art.city.folders import MAP_MARKS
from genkit.games.xgear.art.city.geometry import Line

Parts = list[Shape | Group]
STONE, GRASS = "#e6d8bb", "#d9e3bd"


def stroke(points: Iterable[complex]) -> str:
    return "M " + " L ".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def outline(points: Iterable[complex]) -> str:
    return stroke(points) + " Z"


def ribbon(course: list[Line], width: float) -> str:
    """As an outline, since line art would turn a thick stroke solid black."""
    right = [step.at(0, width / 2) for step in course]
    return outline([*right, *(step.at(0, -width / 2) for step in reversed(course))])


def inked(drawing: Drawing) -> Group:
    return drawing.part(current="ink", accent="current")


def degrees(heading: complex) -> float:
    return round(math.degrees(cmath.phase(heading)), 1)


def mark(name: str, point: complex, heading: complex = 1) -> Group:
    return Group(_mark(name), round(point.real, 1), round(point.imag, 1), turn=degrees(heading))


@cache
def _mark(name: str) -> tuple[Shape | Group, ...]:
    return inked(MAP_MARKS[name]).parts
