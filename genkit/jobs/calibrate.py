"""A two-sided page that measures a printer's scale, and how far its backs drift."""

from typing import NamedTuple

from genkit.art.shapes import Art, Label, Shape, line
from genkit.core import lengths
from genkit.core.document import Document, Piece
from genkit.core.lengths import INCH, MM
from genkit.core.print_options import Execution, PrintOptions
from genkit.jobs.printouts import Printout
from genkit.jobs.rendering import GameInfo
from genkit.layout.typesetter import Design
from genkit.render.renderer import Renderer

_SIZE = 500, 290
_READINGS = [step / 2 for step in range(-10, 11)]
_RUNG = 9.0
"""The gap between the marks of a ladder. Each lies half a millimetre further over than the last."""


def _stroke(*points: tuple[float, float], width: float = 0.6) -> Shape:
    return Shape(line(*points), stroke="ink", width=width)


def cross(_: str) -> Art:
    """The same whichever way the sheet is turned, so it lies behind both ladders."""
    width, height = _SIZE
    upright = _stroke((width / 2, 0), (width / 2, height), width=0.9)
    return Art((upright, _stroke((0, height / 2), (width, height / 2), width=0.9)), *_SIZE)


def ladders(_: str) -> Art:
    middle_x, middle_y = (side / 2 for side in _SIZE)
    marks, labels = [], []
    for index, reading in enumerate(_READINGS):
        # Each ladder skips the middle, where the other crosses it.
        place = index - len(_READINGS) / 2 + 0.5
        away = 1 if place >= 0 else -1
        name = f"{reading:g}".replace("-", "−")
        x, y = middle_x + reading * MM, middle_y + place * _RUNG + away * 40
        marks.append(_stroke((x, y - 2.5), (x, y + 2.5), width=0.9))
        labels.append(Label(f"X {name}", x + 22, y, 7.5))
        x, y = middle_x + place * 2 * _RUNG + away * 58, middle_y + reading * MM
        marks.append(_stroke((x - 4, y), (x + 4, y), width=0.9))
        labels += [Label("Y", x, y + 11, 7.5), Label(name, x, y + 20, 7.5)]
    return Art(tuple(marks), *_SIZE, tuple(labels))


def ruler(unit: str) -> Art:
    step, parts, count = (10 * MM, 10, 15) if unit == "cm" else (INCH, 8, 6)
    marks = [_stroke((10, 0), (10 + step * count, 0))]
    for tick in range(parts * count + 1):
        x = 10 + step * tick / parts
        tall = {0: 10, parts // 2: 7}.get(tick % parts, 4)  # Wholes, halves and the rest.
        marks.append(_stroke((x, 0), (x, tall), width=0.4))
    labels = [Label(str(number), 10 + step * number, 17) for number in range(count + 1)]
    return Art(tuple(marks), 480, 24, (*labels, Label(unit, 32 + step * count, 17)))


class Target(NamedTuple):
    """The cross or the ladders. Uneven margins move it off the page's centre by the offset."""

    width: float
    height: float
    margins: tuple[float, float, float, float]
    is_shifted: bool


def _target(across: float, down: float) -> Target:
    margins = 80 + down, 40 - across, 80 - down, 40 + across
    return Target(*_SIZE, margins, bool(across or down))


def _design() -> Design:
    art = {"cross": cross, "ladders": ladders, "ruler": ruler}
    return Design("shared", art, {"game": GameInfo()}, ())


def calibration(printing: PrintOptions, landscape: bool) -> Printout:
    renderer = Renderer(_design, printing, Execution())
    if landscape:
        renderer.paper = renderer.paper[1], renderer.paper[0]
    data = {"flip": printing.flip_edge, "offset": printing.offset}
    shifts = {"front": (0, 0), "back": lengths.offset(printing.offset)}
    pieces = [
        Piece("shared/calibrate.xml", {**data, "side": s, "target": _target(*shifts[s])})
        for s in shifts
    ]
    pages = renderer.pages(Document("Calibration", "page", pieces))
    return Printout("Printer calibration", "", pages, printing, flip=printing.flip_edge)
