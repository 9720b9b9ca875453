"""Art and colours as PDF drawing operators."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from genkit.art.shapes import Group, Shape, lightness

_SEGMENT = re.compile(r"([MLCQZ])([^MLCQZ]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
BLACK, WHITE = "#000000", "#ffffff"
FAINT, FAINT_GREY = 0.6, "#bbbbbb"
"""In line art, a rule that was lighter than this stays faint."""


class Palette(NamedTuple):
    """What an artwork's colour names stand for, and whether it is drawn as line art."""

    colors: frozenset[tuple[str, str]]
    outline: bool = False
    hollow: bool = False
    """Whether solid shapes in the `current` colour are outlined too."""


@lru_cache(maxsize=4096)
def rgb(color: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in bytes.fromhex(color[1:]))


@lru_cache(maxsize=8192)
def path_operators(path: str) -> str:
    operators, at = [], ["0", "0"]
    for command, text in _SEGMENT.findall(path):
        numbers = text.replace(",", " ").split()
        if command == "Q":  # PDF has cubic curves only
            x0, y0, cx, cy, x1, y1 = map(float, at + numbers)
            thirds = (x0 + 2 * cx, y0 + 2 * cy, x1 + 2 * cx, y1 + 2 * cy)
            command, numbers = "C", [f"{third / 3:.2f}" for third in thirds] + numbers[2:]
        operators += [*numbers, _OPERATORS[command]]
        at = numbers[-2:]
    return " ".join(operators)


def painted(path: str, fill: str | None, stroke: str | None, width: float) -> str:
    """A path, already in PDF operators, with its paint."""
    if fill and stroke:
        return f"{rgb(fill)} rg {rgb(stroke)} RG {width:.3g} w {path} B*"
    if stroke:
        return f"{rgb(stroke)} RG {width:.3g} w {path} S"
    return f"{rgb(fill)} rg {path} f*" if fill else ""


@lru_cache(maxsize=16384)
def drawn(part: Shape | Group, palette: Palette) -> str:
    if isinstance(part, Shape):
        return _shape(part, palette)
    cos, sin = math.cos(math.radians(part.turn)), math.sin(math.radians(part.turn))
    a, b, c, d = part.scale_x * cos, part.scale_x * sin, -part.scale_y * sin, part.scale_y * cos
    clip = f" {path_operators(part.clip)} W* n" if part.clip else ""
    inside = "\n".join([drawn(child, palette) for child in part.parts])
    return f"q {a:.3f} {b:.3f} {c:.3f} {d:.3f} {part.x:.2f} {part.y:.2f} cm{clip}\n{inside} Q"


def _shape(shape: Shape, palette: Palette) -> str:
    named = dict(palette.colors)
    fill = shape.fill and named.get(shape.fill, shape.fill)
    stroke = shape.stroke and named.get(shape.stroke, shape.stroke)
    width = shape.width
    if palette.outline:
        if shape.shading:
            return ""
        if shape.solid and not (palette.hollow and shape.fill == "current"):
            fill, stroke = fill and BLACK, stroke and BLACK
        else:
            is_faint = stroke and not fill and stroke != WHITE and lightness(stroke) > FAINT
            width = width * 0.55 if stroke else 1.5
            fill, stroke = fill and WHITE, FAINT_GREY if is_faint else BLACK
    return painted(path_operators(shape.path), fill, stroke, width)
