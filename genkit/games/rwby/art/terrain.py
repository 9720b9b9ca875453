"""Paints a ground's plan from above, lit from the top left."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Group, Shape, line, mix, shapes_in
from genkit.core.seeds import stream
from genkit.games.rwby.art import margins
from genkit.games.rwby.art.footing import bounds, is_flat, overlap
from genkit.games.rwby.art.ground_plans import (
    SIDE,
    SQUARE,
    STUNTS,
    Area,
    Fitting,
    Layer,
    Thing,
)
from genkit.games.rwby.art.margins import SHADE, outline_of

_WEAR = ArtSet(Path(__file__).parent / "battle" / "wear")
_FINE_LINE = 1.3
_DETAIL_LINE = 0.55
"""A shape with no heavier outline than this is a detail, and casts no shadow."""
_LONGEST_SHADOW = 6
_BUILT_SHADOW, _FREEBOARD = 2.5, 4
_GRID = " ".join(
    f"{line((at, 0), (at, SIDE))} {line((0, at), (SIDE, at))}" for at in range(SQUARE, SIDE, SQUARE)
)


@lru_cache(maxsize=8)
def painted(plan: tuple[Layer, ...]) -> tuple[Shape | Group, ...]:
    parts, first_alike = list[Shape | Group](), 0
    for place, layer in enumerate(plan):
        if isinstance(layer, Area):
            # Outlines lie under a whole run of one surface, so that a path joins its yard.
            if place == 0 or plan[place - 1][:2] != layer[:2]:
                first_alike = len(parts)
            is_on_water = _is_on_water(layer, plan[:place])
            if not (is_on_water and margins.is_wet(layer)):
                parts.insert(first_alike, _outline(layer))
            parts += _area(layer, plan[place + 1 :], is_on_water)
        elif isinstance(layer, Fitting):
            parts.append(layer.part)
        else:
            parts.append(thing(layer))
    return tuple(parts)


def thing(prop: Thing) -> Group:
    # Few weights of line, so that a whole wood shares one or two drawings.
    weight = 2 ** round(math.log2(prop.scale))
    return _put(prop, _sized(prop.drawing, prop.color, weight))


def miniature(prop: Thing) -> Group:
    """Its lines shrink with it, or they would clog."""
    return _put(prop, _sized(prop.drawing, prop.color, max(prop.scale, 1)))


def _is_on_water(area: Area, below: Sequence[Layer]) -> bool:
    under = [layer for layer in below if isinstance(layer, Area) and layer[:2] != area[:2]]
    return bool(under) and margins.is_wet(under[-1])


def _put(prop: Thing, part: Group, shift: float = 0) -> Group:
    # A turned stunt prop is mirrored too, which keeps its own shadow at the lower right.
    down = -prop.scale if prop.squares and prop.turn else prop.scale
    return Group((part,), prop.x + shift, prop.y + shift, prop.scale, down, prop.turn)


def _tones(color: str, depth: float) -> dict[str, str]:
    return {"main": color, "dark": mix(color, SHADE, depth), "light": mix(color, "#ffffff", 0.35)}


@lru_cache(maxsize=512)
def _sized(drawing: Drawing, color: str, scale: float) -> Group:
    """Its fine lines print at one weight, however large it is drawn."""
    whole = drawing.part(**_tones(color, 0.25)) if color else drawing.part()
    shapes = (
        shape._replace(width=shape.width / scale) if shape.width < _FINE_LINE else shape
        for shape in shapes_in(whole)
    )
    return _centred(drawing, tuple(shapes))


@lru_cache(maxsize=512)
def _silhouette(drawing: Drawing, color: str, part: str = "") -> tuple[Shape, ...]:
    bodies = [shape for shape in shapes_in(drawing.part(part)) if shape.fill and shape.stroke]
    outer = [shape for shape in bodies if shape.width > _DETAIL_LINE]
    return tuple(Shape(shape.path, color, shading=True, nonzero=shape.nonzero) for shape in outer)


def _centred(drawing: Drawing, shapes: tuple[Shape, ...]) -> Group:
    return Group(shapes, -drawing.left - drawing.width / 2, -drawing.top - drawing.height / 2)


def _area(area: Area, above: Sequence[Layer], is_on_water: bool) -> tuple[Shape, Group]:
    """Nothing is see-through, so each surface holds the shadows that fall on it, and its grid."""
    drawing, path, box = area.drawing, outline_of(area), bounds(area, 5)
    shade, inside = mix(area.color, SHADE, 0.24), list[Shape | Group]()
    raised = (layer for layer in above if not (isinstance(layer, Thing) and is_flat(layer)))
    near = [layer for layer in raised if overlap(box, bounds(layer, _LONGEST_SHADOW))]
    if wear := drawing.data.get("wear"):
        dark, light = mix(area.color, wear, 0.13), mix(area.color, "#ffffff", 0.17)
        mottle = Group((_WEAR["mottle"].part(dark=dark, light=light),), -SIDE / 2, -SIDE / 2)
        turn = 90 * stream(f"{area.color} {len(above)}", "wear").randrange(4)
        inside.append(Group((mottle,), SIDE / 2, SIDE / 2, turn=turn))
    tones = _tones(area.color, 0.22) | {"soft": mix(area.color, SHADE, 0.08)}
    grain, tile = drawing.part("grain", **tones), int(drawing.width)
    for x, y in product(range(0, SIDE, tile), repeat=2):
        if overlap(box, (x, y, x + tile, y + tile)):
            inside.append(Group((grain,), x, y))
    if "rim" in drawing.data:
        inside.append(Shape(path, stroke=drawing.data["rim"], width=6, shading=True))
    inside += margins.within(area, is_on_water)
    neighbours = (layer for layer in near if isinstance(layer, Area))
    # The ripple round a jetty lies under the bank that it leaves.
    for neighbour in sorted(neighbours, key=lambda each: bool(each.margin)):
        inside += margins.beyond(neighbour, area)
    inside += [painting.part for painting in area.paintings]
    for layer in near:
        inside += _shadow(layer, area, shade)
    inside.append(Shape(_GRID, stroke=mix(area.color, SHADE, 0.5), width=0.5))
    return Shape(path, area.color, area.color, 0.8), Group(tuple(inside), clip=path)


def _outline(area: Area) -> Shape:
    color = "ink"
    if area.margin == "verge":
        color = mix(area.color, SHADE, 0.28)
    elif "ground" in area.drawing.data or area.margin == "shore":
        color = mix(area.color, SHADE, 0.55)
    return Shape(outline_of(area), stroke=color, width=2.2, shading=True)


def _shadow(layer: Layer, below: Area, shade: str) -> Iterator[Shape | Group]:
    if isinstance(layer, Thing):
        if layer.squares and STUNTS.find(layer.drawing.name) is layer.drawing:
            return
        length = min(1 + layer.size / 16, _LONGEST_SHADOW)
        yield _put(layer, _centred(layer.drawing, _silhouette(layer.drawing, shade)), length)
    elif isinstance(layer, Fitting):
        if layer.is_built:
            yield Group(_silhouette(layer.drawing, shade, layer.name), _BUILT_SHADOW, _BUILT_SHADOW)
    else:
        is_deck = "ground" in layer.drawing.data and not layer.margin
        if is_deck and (margins.is_wet(below) or "ground" not in below.drawing.data):
            yield Group((Shape(outline_of(layer), shade, shading=True),), _FREEBOARD, _FREEBOARD)
