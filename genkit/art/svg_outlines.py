"""The geometry of SVG's elements, as paths in the coordinates of the whole drawing."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import svgelements as svg

from genkit.art.shapes import Point

OUTLINED = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_SHAPES = {"rect": svg.Rect, "circle": svg.Circle, "ellipse": svg.Ellipse, "line": svg.SimpleLine}
_ACROSS, _DOWN = ("x", "x1", "x2", "cx", "rx", "width"), ("y", "y1", "y2", "cy", "ry", "height")
_FARTHEST, _FARTHEST_DRAWN = 1e7, 9e5  # A path's numbers are written without exponents.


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
    a, b, c, d, e, f = matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
    words: list[str] = []
    start = 1
    xs: list[float] = []
    ys: list[float] = []
    for command, points in _steps(_segments(tag, values, view)):
        if command == "M":
            start = len(words) + 1
        elif words[-1:] == ["Z"]:  # What follows a closed outline begins where that one began.
            words += ["M", words[start]]
        words.append(command)
        for x, y in points:
            xs.append(a * x + c * y + e)
            ys.append(b * x + d * y + f)
            words.append(f"{round(xs[-1], 2):g} {round(ys[-1], 2):g}")
    if len(xs) < 2 or words[0] != "M":
        return None
    if not all(abs(number) < _FARTHEST_DRAWN for number in xs + ys):
        raise ValueError(tag)
    return Outline(" ".join(words), Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def _segments(tag: str, values: Mapping[str, str], view: Box) -> list[svg.PathSegment]:
    if tag == "path":
        return list(svg.Path(values.get("d", "")))
    if tag in ("polyline", "polygon"):
        points = values.get("points", "").strip()
        return list(svg.Path(f"M {points}{' Z' if tag == 'polygon' else ''}")) if points else []
    wholes = dict.fromkeys(_ACROSS, view.width) | dict.fromkeys(_DOWN, view.height)
    wholes["r"] = math.hypot(view.width, view.height) / math.sqrt(2)
    sizes = {key: length(values[key], whole) for key, whole in wholes.items() if key in values}
    needed = {"rect": ("width", "height"), "circle": ("r",), "ellipse": ("rx", "ry")}.get(tag, ())
    if any(sizes.get(key, 0) <= 0 for key in needed):
        return []
    return list(_SHAPES[tag](sizes).segments(transformed=False))


def _steps(segments: list[svg.PathSegment]) -> Iterator[tuple[str, list[Point]]]:
    for segment in segments:
        if isinstance(segment, svg.Close):
            yield "Z", []
        elif isinstance(segment, svg.Move):
            yield "M", _points(segment.end)
        elif isinstance(segment, svg.QuadraticBezier):
            yield "Q", _points(segment.control, segment.end)
        elif isinstance(segment, svg.CubicBezier):
            yield "C", _points(segment.control1, segment.control2, segment.end)
        elif isinstance(segment, svg.Arc) and segment.sweep:
            quarters = math.ceil(abs(segment.sweep) / (math.pi / 2) - 0.01) or 1
            yield from _steps(list(segment.as_cubic_curves(quarters)))
        else:
            yield "L", _points(segment.end)


def _points(*points: svg.Point) -> list[Point]:
    return [(point.x, point.y) for point in points]
