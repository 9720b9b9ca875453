"""Paints a ground's plan from above, lit from the top left."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product

from genkit.art.drawing import Drawing
from genkit.art.shapes import Group, Shape, line, mix, polygon, shapes_in
from genkit.games.rwby.art.footing import bounds, overlap, thickness
from genkit.games.rwby.art.ground_plans import SIDE, SQUARE, Area, Edge, Layer, Thing

_SHADE = "#232842"
_FINE_LINE = 1.3
_LONGEST_SHADOW = 6
_GRID = " ".join(
    f"{line((at, 0), (at, SIDE))} {line((0, at), (SIDE, at))}" for at in range(SQUARE, SIDE, SQUARE)
)


def painted(plan: Sequence[Layer]) -> tuple[Shape | Group, ...]:
    parts, first_alike = list[Shape | Group](), 0
    for place, layer in enumerate(plan):
        if isinstance(layer, Area):
            # Outlines lie under a whole run of one surface, so that a path joins its yard.
            if place == 0 or plan[place - 1][:2] != layer[:2]:
                first_alike = len(parts)
            parts.insert(first_alike, _outline(layer))
            parts += _area(layer, plan[place + 1 :])
        else:
            parts.append(_edge(layer) if isinstance(layer, Edge) else thing(layer))
    return tuple(parts)


def thing(prop: Thing) -> Group:
    return _put(prop, _sized(prop.drawing, prop.color, round(prop.scale, 1)))


def _put(prop: Thing, part: Group, shift: float = 0) -> Group:
    return Group((part,), prop.x + shift, prop.y + shift, prop.scale, prop.scale, prop.turn)


def _tones(color: str, depth: float) -> dict[str, str]:
    return {"main": color, "dark": mix(color, _SHADE, depth), "light": mix(color, "#ffffff", 0.35)}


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
def _silhouette(drawing: Drawing, color: str) -> Group:
    bodies = [shape for shape in shapes_in(drawing.part()) if shape.fill and shape.stroke]
    outer = [shape for shape in bodies if shape.width > 0.55]
    return _centred(drawing, tuple(Shape(shape.path, color, shading=True) for shape in outer))


def _centred(drawing: Drawing, shapes: tuple[Shape, ...]) -> Group:
    return Group(shapes, -drawing.left - drawing.width / 2, -drawing.top - drawing.height / 2)


def _area(area: Area, above: Sequence[Layer]) -> tuple[Shape, Group]:
    """Nothing is see-through, so each surface holds the shadows that fall on it, and its grid."""
    drawing, path, box = area.drawing, polygon(area.points[:-1]), bounds(area, 0)
    shade, inside = mix(area.color, _SHADE, 0.24), list[Shape | Group]()
    grain, tile = drawing.part("grain", **_tones(area.color, 0.19)), int(drawing.width)
    for x, y in product(range(0, SIDE, tile), repeat=2):
        if overlap(box, (x, y, x + tile, y + tile)):
            inside.append(Group((grain,), x, y))
    if "rim" in drawing.data:
        inside.append(Shape(path, stroke=drawing.data["rim"], width=6, shading=True))
    for layer in above:
        if overlap(box, bounds(layer, _LONGEST_SHADOW)):
            inside += _shadow(layer, area, shade)
    if "ground" in drawing.data:
        inside.append(Shape(_GRID, stroke=mix(area.color, _SHADE, 0.42), width=0.4))
    return Shape(path, area.color, area.color, 0.8), Group(tuple(inside), clip=path)


def _outline(area: Area) -> Shape:
    color = mix(area.color, _SHADE, 0.55) if "ground" in area.drawing.data else "ink"
    return Shape(polygon(area.points[:-1]), stroke=color, width=2.2, shading=True)


def _shadow(layer: Layer, below: Area, shade: str) -> Iterator[Group]:
    if isinstance(layer, Thing):
        if "flat" not in layer.drawing.data:
            length = min(1 + layer.size / 22, _LONGEST_SHADOW)
            yield _put(layer, _silhouette(layer.drawing, shade), length)
    elif isinstance(layer, Edge):
        width = thickness(layer)
        cast = Shape(line(*layer.points), stroke=shade, width=width, shading=True)
        length = 1.5 + width / 4 if width < SQUARE / 4 else 0
        yield Group((cast,), length, length)
    else:
        is_afloat = "ground" in layer.drawing.data and "ground" not in below.drawing.data
        if length := float(layer.drawing.data.get("height", 4 if is_afloat else 0)):
            yield Group((Shape(polygon(layer.points), shade, shading=True),), length, length)


def _edge(edge: Edge) -> Group:
    path, piece = line(*edge.points), edge.drawing.part("piece")
    run = [shape._replace(path=path) for shape in shapes_in(edge.drawing.part("run"))]
    stretches = [(start, end, math.dist(start, end)) for start, end in pairwise(edge.points)]
    total = sum(length for _, _, length in stretches)
    step = total / max(round(total / edge.drawing.width), 1)
    pieces, along = [], step / 2
    for (x, y), (to_x, to_y), length in stretches:
        dx, dy = (to_x - x) / length, (to_y - y) / length
        while along < length:
            turn = math.degrees(math.atan2(dy, dx))
            pieces.append(Group((piece,), x + dx * along, y + dy * along, turn=turn))
            along += step
        along -= length
    return Group((*run, *pieces))
