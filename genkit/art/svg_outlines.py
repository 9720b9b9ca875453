"""The geometry of SVG's elements, as paths in the coordinates of the whole drawing."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import svgelements as svg
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from genkit.core.curves import Point, cubic

OUTLINED = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_SHAPES = {"rect": svg.Rect, "circle": svg.Circle, "ellipse": svg.Ellipse, "line": svg.SimpleLine}
_ACROSS, _DOWN = ("x", "x1", "x2", "cx", "rx", "width"), ("y", "y1", "y2", "cy", "ry", "height")
_FARTHEST, _FARTHEST_DRAWN = 1e7, 9e5  # A path's numbers are written without exponents.
_COMMANDS = {"moveTo": "M", "lineTo": "L", "curveTo": "C"}
_WRITTEN = {"M": "M %g %g", "L": "L %g %g", "C": "C %g %g %g %g %g %g", "Z": "Z"}


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left <= self.left + self.width - other.width
        return across and self.top <= other.top <= self.top + self.height - other.height

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


class Outline(NamedTuple):
    path: str
    bounds: Box


def length(text: str, whole: float) -> float:
    """In user units. A percentage is of `whole`."""
    try:
        value = float(text)
    except ValueError:
        value = float(svg.Length(text).value(ppi=96, relative_length=whole, font_size=16))
    if not abs(value) < _FARTHEST:
        raise ValueError(text)
    return value


def outline(tag: str, values: Mapping[str, str], matrix: svg.Matrix, view: Box) -> Outline | None:
    commands, points = _traced(_path_data(tag, values, view))
    if len(points) < 2:
        return None
    a, b, c, d, e, f = matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
    xs = [a * x + c * y + e for x, y in points]
    ys = [b * x + d * y + f for x, y in points]
    if not all(abs(number) < _FARTHEST_DRAWN for number in xs + ys):
        raise ValueError(tag)
    numbers = [round(number * 100) / 100 for point in zip(xs, ys, strict=True) for number in point]
    path = " ".join([_WRITTEN[command] for command in commands]) % tuple(numbers)
    return Outline(path, Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def _path_data(tag: str, values: Mapping[str, str], view: Box) -> str:
    if tag == "path":
        return " ".join(values.get("d", "").split())
    if tag in ("polyline", "polygon"):
        points = values.get("points", "").strip()
        return f"M {points}{' Z' if tag == 'polygon' else ''}" if points else ""
    wholes = dict.fromkeys(_ACROSS, view.width) | dict.fromkeys(_DOWN, view.height)
    wholes["r"] = math.hypot(view.width, view.height) / math.sqrt(2)
    sizes = {key: length(values[key], whole) for key, whole in wholes.items() if key in values}
    needed = {"rect": ("width", "height"), "circle": ("r",), "ellipse": ("rx", "ry")}.get(tag, ())
    if any(sizes.get(key, 0) <= 0 for key in needed):
        return ""
    return str(_SHAPES[tag](sizes).d(transformed=False))


def _traced(data: str) -> tuple[list[str], list[Point]]:
    """The commands, and all their points in a row. fontTools is five times as fast at this."""
    pen = RecordingPen()
    parse_path(data, pen)
    commands: list[str] = []
    points: list[Point] = []
    start = 0.0, 0.0
    for step, reached in pen.value:
        if step == "qCurveTo":  # As a cubic curve, which is ready for PDF.
            commands.append("C")
            points += cubic(points[-1], *reached)
        elif step == "closePath":
            if commands[-1] == "L" and math.dist(points[-1], start) < 1e-9:
                del commands[-1], points[-1]  # Closing draws this line.
            commands.append("Z")
        elif step != "endPath":
            commands.append(_COMMANDS[step])
            points += reached
            if step == "moveTo":
                start = points[-1]
    return commands, points
