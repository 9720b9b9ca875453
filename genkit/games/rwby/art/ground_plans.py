"""Reads the plan of a battle map's ground, a text file in `battle/grounds`.

Lengths are tenths of a square, from the top left. Each line lies on those before it, and holds a
drawing's name, an optional `#rrggbb`, a verb, and sets of numbers with commas between them:

    planks box 10 10 70 70      A surface or an edging follows an outline: see `_OUTLINES`
    pine at 5 5 12, 75 5 9 90   Scenery has a centre, a length and perhaps a turn: see `_PLACES`
    reeds drift 8 3 0 5 30 9    Scenery of about this length, strewn this far from a line
    bell stunt 10 30 30 50      A prop for stunts fills this box of whole squares
    words wood park             A pack's mission in such a place gets this ground
    starts 30 10 50 80          Markers fill this box first, and so stay aboard a train
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Point, around
from genkit.core.seeds import stream

_HERE = Path(__file__).parent / "battle"
SURFACES = ArtSet(_HERE / "surfaces")
"""Each repeats its `grain`, blotched with `data-wear`. Figures stand on `data-ground`.

Its edge has the colour `data-rim`, or a natural `data-margin` unless the verb is `data-ruled`.
"""
EDGINGS = ArtSet(_HERE / "edgings")
"""The strokes of `run` follow the line, and `piece` repeats along it. One may be `data-flat`."""
SCENERY = ArtSet(_HERE / "scenery")
"""Seen from above. One may be `data-round`, `data-flat` underfoot, or a `data-deck` with a grid.

Each copy is askew by up to `data-wild` degrees, and has one of the `data-hues`.
"""
STUNTS = ArtSet(_HERE / "stunts")
"""Seen from above, each with its own shadow. Any scenery can serve for a stunt too."""

SQUARES, SQUARE = 8, 40
SIDE = SQUARES * SQUARE
_UNIT = SQUARE / 10
_STEPS = 5
_STUNT_MARGIN = 2
Box = tuple[float, float, float, float]


class Area(NamedTuple):
    drawing: Drawing
    color: str
    points: tuple[Point, ...]
    margin: str = ""


class Edge(NamedTuple):
    drawing: Drawing
    points: tuple[Point, ...]


class Thing(NamedTuple):
    """`size` is the length of its longer side. Only a stunt's prop has `squares` to itself."""

    drawing: Drawing
    color: str
    x: float
    y: float
    size: float
    turn: float = 0
    squares: Box | None = None

    @property
    def scale(self) -> float:
        return self.size / max(self.drawing.width, self.drawing.height)


Layer = Area | Edge | Thing
Numbers = Sequence[float]


@cache
def ground_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_HERE / "grounds").glob("[!.]*.txt")))


def ground_for(words: str) -> str:
    """The ground of that name, or else the first that these words bring to mind."""
    if words in ground_names():
        return words
    known = _grounds_by_word()
    forms = (
        form for word in re.findall("[a-z]+", words.lower()) for form in (word, word.rstrip("s"))
    )
    return next((known[form] for form in forms if form in known), "field")


@cache
def plan_of(ground: str) -> tuple[Layer, ...]:
    rng = stream(ground, "ground plan")
    lines = [line for line in _lines(ground) if not line.startswith(("words ", "starts "))]
    return tuple(layer for line in lines for layer in _layers(line, rng))


@cache
def starting_box(ground: str) -> tuple[float, ...]:
    """Left, top, right and bottom."""
    boxes = (line.split()[1:] for line in _lines(ground) if line.startswith("starts "))
    return tuple(float(side) * _UNIT for side in next(boxes, (0, 0, 80, 80)))


def _lines(ground: str) -> list[str]:
    return (_HERE / "grounds" / f"{ground}.txt").read_text("utf-8").splitlines()


@cache
def _grounds_by_word() -> dict[str, str]:
    listed = {
        word: name
        for name in ground_names()
        for line in _lines(name)
        if line.startswith("words ")
        for word in line.split()[1:]
    }
    return {name: name for name in ground_names()} | listed


def _layers(line: str, rng: Random) -> Iterator[Layer]:
    name, *words = line.split()
    color = words.pop(0) if words[0].startswith("#") else ""
    verb, *rest = words
    for text in " ".join(rest).split(","):
        numbers = [float(word) for word in text.split()]
        if verb == "stunt":
            left, top, right, bottom = (number * _UNIT for number in numbers)
            yield stunt(STUNTS.find(name) or SCENERY[name], color, (left, top, right, bottom))
        elif verb in _PLACES:
            for place in _PLACES[verb](*numbers):
                yield _thing(SCENERY[name], color, place, rng)
        else:
            points = tuple((x * _UNIT, y * _UNIT) for x, y in _OUTLINES[verb](numbers))
            yield (
                Edge(EDGINGS[name], points) if name in EDGINGS else _area(name, color, verb, points)
            )


def stunt(drawing: Drawing, color: str, squares: Box) -> Thing:
    """As large as fits its squares, and turned to lie along them."""
    left, top, right, bottom = squares
    width, height = right - left - 2 * _STUNT_MARGIN, bottom - top - 2 * _STUNT_MARGIN
    turn = 0
    if (width - height) * (drawing.width - drawing.height) < 0:
        width, height, turn = height, width, 90
    scale = min(width / drawing.width, height / drawing.height)
    size = scale * max(drawing.width, drawing.height)
    return Thing(drawing, color, (left + right) / 2, (top + bottom) / 2, size, turn, squares)


def _area(name: str, color: str, verb: str, points: tuple[Point, ...]) -> Area:
    drawing = SURFACES[name]
    is_ruled = verb == "all" or verb in drawing.data.get("ruled", "").split()
    margin = "" if is_ruled else drawing.data.get("margin", "")
    return Area(drawing, color or drawing.data["color"], points, margin)


def _thing(drawing: Drawing, color: str, place: Numbers, rng: Random) -> Thing:
    x, y, size, turn = place
    if askew := int(drawing.data.get("wild", 0)):
        turn = rng.randrange(-askew, askew)
    if not color and "hues" in drawing.data:
        color = rng.choice(drawing.data["hues"].split())
    return Thing(drawing, color, x * _UNIT, y * _UNIT, size * _UNIT, turn)


def _at(x: float, y: float, size: float = 9, turn: float = 0) -> list[Numbers]:
    return [(x, y, size, turn)]


def _row(
    x: float, y: float, to_x: float, to_y: float, count: float, size: float, turn: float = 0
) -> list[Numbers]:
    shares = [step / (count - 1) for step in range(int(count))]
    return [(x + (to_x - x) * share, y + (to_y - y) * share, size, turn) for share in shares]


def _ring(x: float, y: float, radius: float, count: float, size: float) -> list[Numbers]:
    """Each faces the centre."""
    angles = [(step + 0.5) * 360 / count for step in range(int(count))]
    return [(*around(x, y, radius, angle), size, angle + 180) for angle in angles]


def _drift(size: float, spread: float, *course: float) -> list[Numbers]:
    """Close enough to touch, with the largest on top."""
    rng, places = stream(str(course), "drift"), list[Numbers]()
    for (x, y), (to_x, to_y) in pairwise(_line(course)):
        count = math.ceil(math.hypot(to_x - x, to_y - y) * (1.4 + 3 * spread / size) / size)
        for share in ((step + 0.5) / count for step in range(count)):
            here = x + (to_x - x) * share, y + (to_y - y) * share
            aside = around(*here, rng.uniform(0, spread), rng.uniform(0, 360))
            places.append((*aside, size * rng.uniform(0.6, 1.2), 0))
    return sorted(places, key=lambda place: place[2])


def _line(numbers: Numbers) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _shape(numbers: Numbers) -> list[Point]:
    return _line([*numbers, *numbers[:2]])


def _box(numbers: Numbers) -> list[Point]:
    left, top, right, bottom = numbers
    return _shape([left, top, right, top, right, bottom, left, bottom])


def _disc(numbers: Numbers) -> list[Point]:
    x, y, radius = numbers
    return [around(x, y, radius, angle) for angle in range(0, 361, 9)]


def _spline(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom curve from the second point to the last but one."""
    curve = []
    for four in zip(points, points[1:], points[2:], points[3:], strict=False):
        for t in (step / _STEPS for step in range(_STEPS)):
            x, y = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*four, strict=True)
            )
            curve.append((x, y))
    return [*curve, points[-2]]


def _curve(numbers: Numbers) -> list[Point]:
    points = _line(numbers)
    return _spline([points[0], *points, points[-1]])


def _patch(numbers: Numbers) -> list[Point]:
    points = _line(numbers)
    return _spline([points[-1], *points, *points[:2]])


def _band(numbers: Numbers) -> list[Point]:
    """A road or a river: its width, then points along its middle."""
    half, middle = numbers[0] / 2, _curve(numbers[1:])
    left, right = [], []
    for (x, y), (to_x, to_y) in pairwise(middle):
        heading = math.degrees(math.atan2(to_x - x, y - to_y))
        left.append(around(x, y, half, heading - 90))
        right.append(around(x, y, half, heading + 90))
    return [*left, *reversed(right), left[0]]


def _crag(numbers: Numbers) -> list[Point]:
    """A shape with broken sides."""
    rng, broken = stream(str(numbers), "crag"), list[Point]()
    for (x, y), (to_x, to_y) in pairwise(_shape(numbers)):
        steps = max(round(math.hypot(to_x - x, to_y - y) / 4), 1)
        for share in (step / steps for step in range(steps)):
            here = x + (to_x - x) * share, y + (to_y - y) * share
            broken.append(around(*here, rng.uniform(0.4, 1.3), rng.uniform(0, 360)))
    return [*broken, broken[0]]


_PLACES: dict[str, Callable[..., list[Numbers]]] = {
    "at": _at,
    "row": _row,
    "ring": _ring,
    "drift": _drift,
}
_OUTLINES: dict[str, Callable[[Numbers], list[Point]]] = {
    "all": lambda _: _box((-5, -5, 85, 85)),
    "line": _line,
    "curve": _curve,
    "box": _box,
    "disc": _disc,
    "shape": _shape,
    "patch": _patch,
    "band": _band,
    "crag": _crag,
}
