"""Art as the graphics of a frame, in a palette's colours."""

import math
from functools import lru_cache
from typing import NamedTuple

from genkit.art import shapes
from genkit.layout.frames import Clipped, Graphic, Mark, Shape, Transformed, grouped

BLACK, WHITE = "#000000", "#ffffff"
FAINT, FAINT_GREY = 0.6, "#bbbbbb"
"""In line art, a rule that was lighter than this stays faint."""
_LONG_PATH = 300
"""A shape with a path this long is a part in itself, worth storing once."""
_MOST_KEPT = 16384
Parts = tuple[shapes.Shape | shapes.Group, ...]


class Palette(NamedTuple):
    """What an artwork's colour names stand for, and whether it is drawn as line art."""

    colors: frozenset[tuple[str, str]]
    outline: bool = False
    hollow: bool = False
    """Whether solid shapes in the `current` colour are outlined too."""


_drawn: dict[tuple[int, Palette], tuple[Parts, Graphic]] = {}
"""Each entry holds its parts, so that no others can come to have their `id`."""


def drawn(parts: Parts, palette: Palette) -> Graphic:
    """The parts in their own units, in which y grows downwards."""
    key = id(parts), palette  # Comparing art by its value would take as long as drawing it.
    known = _drawn.get(key)
    if known is None:
        if len(_drawn) > _MOST_KEPT:
            _drawn.clear()
        marks = [_mark(part, palette) for part in parts]
        known = _drawn[key] = parts, grouped([mark for mark in marks if mark])
    return known[1]


def _mark(part: shapes.Shape | shapes.Group, palette: Palette) -> Mark | None:
    if isinstance(part, shapes.Shape):
        return _shape_mark(part, palette)
    if not part.parts:
        return None
    x, y, graphic = _inside(part, palette)
    if part.clip:
        graphic = Clipped(graphic, part.clip, part.clip_nonzero)
    if not part.turn and part.scale_x == part.scale_y == 1:
        return part.x + x, part.y + y, graphic
    cos, sin = math.cos(math.radians(part.turn)), math.sin(math.radians(part.turn))
    a, b, c, d = part.scale_x * cos, part.scale_x * sin, -part.scale_y * sin, part.scale_y * cos
    return part.x + a * x + c * y, part.y + b * x + d * y, Transformed(graphic, (a, b, c, d))


def _inside(group: shapes.Group, palette: Palette) -> Mark:
    """A group that only moves another needs no graphic of its own. Each face has several."""
    first = group.parts[0]
    if len(group.parts) == 1 and isinstance(first, shapes.Group):
        mark = _mark(first, palette)
        if mark and not (group.clip and (mark[0] or mark[1])):
            return mark
    return 0, 0, drawn(group.parts, palette)


@lru_cache(maxsize=_MOST_KEPT)
def _shape_mark(shape: shapes.Shape, palette: Palette) -> Mark | None:
    if palette.outline and shape.shading:
        return None
    mark = 0, 0, _shape(shape, palette)
    return (0, 0, grouped([mark])) if len(shape.path) > _LONG_PATH else mark


def _shape(shape: shapes.Shape, palette: Palette) -> Shape:
    named = dict(palette.colors)
    fill = named.get(shape.fill, shape.fill) if shape.fill else ""
    stroke = named.get(shape.stroke, shape.stroke) if shape.stroke else ""
    width = shape.width
    if palette.outline and shape.solid and not (palette.hollow and shape.fill == "current"):
        fill, stroke = fill and BLACK, stroke and BLACK
    elif palette.outline:
        is_faint = stroke and not fill and stroke != WHITE and shapes.lightness(stroke) > FAINT
        width = width * 0.55 if stroke else 1.5
        fill, stroke = fill and WHITE, FAINT_GREY if is_faint else BLACK
    return Shape(shape.path, fill, stroke, width, round_ends=True, nonzero=shape.nonzero)
