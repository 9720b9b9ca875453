"""Blocks of joined roofs. A few drawn terraces are laid along every street, and stored once."""

from functools import cache
from random import Random

from genkit.art.shapes import Group, Shape
from genkit.games.xgear.art.city.districts import DISTRICTS
from genkit.games.xgear.art.city.folders import MAP_ROOFS
from genkit.games.xgear.art.city.geometry import Polygon, depth, edges, middle, unit
from genkit.games.xgear.art.city.pen import Parts, degrees, inked, mark, outline

_SHORTEST_TERRACE, _ROOM_FOR_A_TREE = 9, 17.5


def built_up(block: Polygon, district: str, rng: Random) -> Parts:
    look, centre, path = DISTRICTS[district], middle(block), outline(block)
    fronts = sorted(edges(block), key=lambda edge: abs(edge[1] - edge[0]))
    room, longest = depth(block, centre), unit(fronts[-1][1] - fronts[-1][0])
    is_barracks = look.streets == "grid" and rng.random() < 0.6
    if is_barracks or room < 8:
        fronts = [(a, b) for a, b in fronts if abs((unit(b - a) / longest).imag) < 0.5]
    terraces = [_terrace(district, a, b, rng) for a, b in fronts if abs(b - a) > _SHORTEST_TERRACE]
    if is_barracks and room > 17:
        start, end = fronts[-1]
        step = longest * 1j * (((centre - start) / longest).imag - 4.75)
        terraces.append(_terrace(district, start + step, end + step, rng))
    parts: Parts = [
        Shape(path, look.yard, shading=True),
        Group(tuple(terraces), clip=path),
        Shape(path, stroke="ink", width=0.8),
    ]
    if room > _ROOM_FOR_A_TREE and look.yard_mark:
        parts.append(mark(look.yard_mark, centre + 3j))
    return parts


def _terrace(district: str, start: complex, end: complex, rng: Random) -> Group:
    length = abs(end - start)
    guess = length * rng.uniform(0.86, 1.16)
    width, roofs = min(_terraces(district), key=lambda terrace: abs(terrace[0] - guess))
    corner, stretch = rng.choice(((start, length / width), (end, -length / width)))
    x, y = round(corner.real, 1), round(corner.imag, 1)
    return Group((roofs,), x, y, round(stretch, 2), turn=degrees(end - start))


@cache
def _terraces(district: str) -> list[tuple[float, Group]]:
    return [(drawing.width, inked(drawing)) for drawing in MAP_ROOFS[district].values()]
