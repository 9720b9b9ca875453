"""Shorthand for angular drawing: polygons as text, reflected or spun about a centre."""

import math
import re
from collections.abc import Callable

from genkit.art.shapes import Point, Shape

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def poly(*outlines: str) -> str:
    """Closed paths, each through points written as `"0 0, 10 0, 5 8"`."""
    return " ".join("M " + points.replace(",", " L") + " Z" for points in outlines)


def whole(half: str, axis: int = 50) -> str:
    """A symmetric polygon from one side of it. Two halves would show a seam as line art."""
    points = _PAIR.findall(half)
    other = [f"{2 * axis - float(x):g} {y}" for x, y in reversed(points) if float(x) != axis]
    return poly(", ".join([half, *other]))


def moved(path: str, move: Callable[[float, float], Point]) -> str:
    def pair(match: re.Match[str]) -> str:
        x, y = move(float(match[1]), float(match[2]))
        return f"{round(x)} {round(y)}"

    return _PAIR.sub(pair, path)


def both(path: str, axis: int = 50) -> str:
    """The path and its reflection."""
    return f"{path} {moved(path, lambda x, y: (2 * axis - x, y))}"


def turned(path: str, degrees: float, scale: float = 1) -> str:
    """The path turned clockwise about the origin, in whole numbers."""
    cos, sin = scale * math.cos(math.radians(degrees)), scale * math.sin(math.radians(degrees))
    return moved(path, lambda x, y: (x * cos - y * sin, x * sin + y * cos))


def spun(path: str, count: int, scale: float = 1, phase: float = 0) -> str:
    """Copies evenly round the origin. `phase` is a share of the step between them."""
    return " ".join(turned(path, (i + phase) * 360 / count, scale) for i in range(count))


def cut(*paths: str) -> Shape:
    """A one-colour stencil. Inner paths are true holes, so it prints on any background."""
    return Shape(" ".join(paths), "current", solid=True)


def stroke(path: str, width: float) -> Shape:
    return Shape(path, stroke="current", width=width, solid=True)
