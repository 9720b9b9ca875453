"""Reads the plan of a battle map's ground, a text file in `battle/grounds`.

Lengths are tenths of a square, from the top left. Each line lies on those before it, and holds a
drawing's name, an optional `#rrggbb`, a verb, and sets of numbers with commas between them:

    planks box 10 10 70 70      A surface fills an outline: see `OUTLINES`
    pine at 5 5 12, 75 5 9 90   Scenery has a centre, a length and perhaps a turn: see `PLACES`
    reeds drift 8 3 0 5 30 9    Scenery of about this length, strewn this far from a line
    bell stunt 10 30 30 50      A prop for stunts fills this box of whole squares
    words wood park             A pack's mission in such a place gets this ground
    starts 30 10 50 80          Markers fill this box first, and so stay aboard a train
    marks rescue 15 25, 65 25   First squares for a `hunter`, `enemy`, `villain` or a shape's goals

What a ground alone has is drawn in its file in `battle/sets`, and laid a `<g id>` at a time:

    paint mosaic                On the surface of the line before: within its edge, under its grid
    build counters              Stands up, so it casts a shadow and keeps markers off
    strew litter                Lies as it is drawn, and is in nobody's way
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Group, Point
from genkit.core.seeds import stream
from genkit.games.rwby.art.outlines import Box
from genkit.games.rwby.art.plan_verbs import OUTLINES, PLACES, Numbers

_HERE = Path(__file__).parent / "battle"
SURFACES = ArtSet(_HERE / "surfaces")
"""Each repeats its `grain`, blotched with `data-wear`. Figures stand on `data-ground`.

Its edge has the colour `data-rim`, or a natural `data-margin` unless the verb is `data-ruled`.
"""
SCENERY = ArtSet(_HERE / "scenery")
"""Plants, and plain props for packs. One may be `data-round`, or `data-flat` underfoot.

Each copy is askew by up to `data-wild` degrees, and has one of the `data-hues`.
"""
STUNTS = ArtSet(_HERE / "stunts")
"""Seen from above, each with its own shadow. Any scenery can serve for a stunt too."""
SETS = ArtSet(_HERE / "sets")
"""Each is named for its ground, and is as large as the map."""

SQUARES, SQUARE = 8, 40
SIDE = SQUARES * SQUARE
_UNIT = SQUARE / 10
_STUNT_MARGIN = 2


class Fitting(NamedTuple):
    """A part of a ground's own set."""

    drawing: Drawing
    name: str
    is_built: bool

    @property
    def part(self) -> Group:
        return self.drawing.part(self.name)


class Area(NamedTuple):
    drawing: Drawing
    color: str
    points: tuple[Point, ...]
    margin: str = ""
    paintings: tuple[Fitting, ...] = ()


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


Layer = Area | Thing | Fitting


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
    rng, layers = stream(ground, "ground plan"), list[Layer]()
    for line in _lines(ground):
        verb, *names = line.split()
        if verb == "paint":
            surface = layers.pop()
            assert isinstance(surface, Area), f"{ground}: '{line}' must follow a surface"
            layers.append(surface._replace(paintings=_fittings(ground, names, is_built=False)))
        elif verb in ("build", "strew"):
            layers += _fittings(ground, names, is_built=verb == "build")
        elif verb not in ("words", "starts", "marks"):
            layers += _layers(line, rng)
    return tuple(layers)


def _fittings(ground: str, names: Sequence[str], is_built: bool) -> tuple[Fitting, ...]:
    drawing = SETS[ground]
    assert all(map(drawing.has, names)), f"{ground}.svg lacks one of {names}"
    return tuple(Fitting(drawing, name, is_built) for name in names)


@cache
def starting_box(ground: str) -> tuple[float, ...]:
    """Left, top, right and bottom."""
    boxes = (line.split()[1:] for line in _lines(ground) if line.startswith("starts "))
    return tuple(float(side) * _UNIT for side in next(boxes, (0, 0, 80, 80)))


@cache
def marked_squares(ground: str, mark: str) -> tuple[tuple[int, int], ...]:
    """As columns and rows."""
    lines = (line for line in _lines(ground) if line.startswith(f"marks {mark} "))
    along = [int(number) // 10 for line in lines for number in re.findall(r"\d+", line)]
    return tuple(zip(along[::2], along[1::2], strict=True))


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
        elif verb in PLACES:
            for place in PLACES[verb](*numbers):
                yield _thing(SCENERY[name], color, place, rng)
        else:
            points = tuple((x * _UNIT, y * _UNIT) for x, y in OUTLINES[verb](numbers))
            yield _area(name, color, verb, points)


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
