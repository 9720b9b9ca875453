"""A district's wall, river, streets and blocks. Nothing is drawn here, and a unit is a point.

All is laid out with straight lines, which keeps every block convex, and is then bent as one.
"""

import cmath
import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from genkit.games.xgear.art.city.districts import District
from genkit.games.xgear.art.city.geometry import (
    Box,
    Line,
    Polygon,
    area,
    crossings,
    cut,
    depth,
    edges,
    inset,
    middle,
    right_of,
    stepped,
    unit,
)

WIDTH, HEIGHT = 540, 490
CENTRE = complex(WIDTH, HEIGHT) / 2
SHEET = Box(CENTRE, WIDTH - 20, HEIGHT - 20)
RIVER, CANAL, WALL = 27, 9, 6
_QUAY, _AVENUE, _LANE = 6, 10, 5.5
_BLOCK, _SCRAP = 2900, 110
"""The largest and the smallest area of a block."""


class Plan(NamedTuple):
    corners: Polygon
    wall: Polygon
    """The corners, and points between them."""
    blocks: list[Polygon]
    river: list[Line]
    canals: list[list[Line]]
    bridges: list[Line]
    footbridges: list[Line]
    gates: list[Line]
    """Each heads out of town."""
    water_gates: list[complex]
    """Where the wall ends at the river."""
    hub: complex


def plan_district(district: District, rng: Random) -> Plan:
    tilt = rng.uniform(-0.07, 0.07) if district.streets == "grid" else rng.uniform(-0.5, 0.5)
    south, side = cmath.rect(1, math.pi / 2 + tilt), rng.choice((-1, 1))
    river = Line(CENTRE + south * 1j * side * rng.uniform(45, 90), south)
    outline = _outline(district, south, rng)
    hub = river.at(rng.uniform(-25, 25), -side * 108)
    if district.streets == "rings":
        avenues = [Line(hub, south * cmath.rect(1, math.pi * turn / 4)) for turn in range(4)]
    else:
        avenues = [Line(hub, south * _swerve(district.skew / 2, rng))]
        for along in (-128, 0, 128):
            heading = south * 1j * _swerve(min(district.skew, 0.22), rng)
            avenues.append(Line(river.at(along + rng.uniform(-12, 12)), heading))
    canals = []
    if district.canals:
        canals = [Line(river.at(along), south * 1j * _swerve(0.08, rng)) for along in (-64, 64)]
        canals += [Line(river.at(0, side * aside), south) for aside in (-172, 78)]

    wards = [inset(outline, WALL / 2 + 5)]
    for line in avenues:
        wards = cut(wards, line, _AVENUE)
    for line in canals:
        wards = cut(wards, line, CANAL + 6)
    if district.streets == "rings":
        wards = [ring for ward in wards for ring in _rings(ward, Line(hub, south))]
    wards = cut(wards, river, RIVER + 2 * _QUAY)
    blocks = [block for ward in wards for block in _blocks(ward, district, south, rng)]

    bend = _bend(river, district.meander, rng)

    def bent(point: complex, heading: complex) -> Line:
        return Line(bend(point), unit(bend(point + heading) - bend(point)))

    def course(line: Line, start: complex, end: complex) -> list[Line]:
        start, end = sorted((start, end), key=lambda point: (point / line.heading).real)
        return [bent(point, line.heading) for point in (*stepped(start, end, 14), end)]

    def spans(waters: list[Line]) -> list[Line]:
        pairs = ((a, water) for a in avenues for water in waters if _crosses(a, water))
        points = ((a.crossing(water), a.heading) for a, water in pairs)
        return [bent(point, heading) for point, heading in points if depth(outline, point) > 28]

    ends = ((point, avenue) for avenue in avenues for point in crossings(outline, avenue))
    banks = (Line(river.at(0, aside), south) for aside in (-RIVER / 2 - 4, RIVER / 2 + 4))
    shores = ((canal, crossings(inset(outline, 2), canal)) for canal in canals)
    return Plan(
        [bend(corner) for corner in outline],
        [bend(point) for a, b in edges(outline) for point in stepped(a, b, 24)],
        [[bend(corner) for corner in block] for block in blocks],
        course(river, river.at(-340), river.at(340)),
        [course(canal, *shore) for canal, shore in shores if len(shore) == 2],
        spans([river]),
        spans(canals),
        [
            bent(point, unit(point - avenue.point))
            for point, avenue in ends
            if abs(river.offset(point)) > 55
        ],
        [bend(point) for bank in banks for point in crossings(outline, bank)],
        bend(hub),
    )


def _crosses(one: Line, other: Line) -> bool:
    return abs((one.heading / other.heading).imag) > 0.6


def _swerve(most: float, rng: Random) -> complex:
    return cmath.rect(1, rng.uniform(-most, most))


def _outline(district: District, south: complex, rng: Random) -> Polygon:
    """The sheet, with a slice taken off for each side of the wall."""
    outline = Box(CENTRE, WIDTH - 72, HEIGHT - 76).corners
    is_surveyed = district.streets != "lanes"
    first = south if is_surveyed else _swerve(math.pi, rng)
    for index in range(district.sides):
        out = first * cmath.rect(1, math.tau * index / district.sides)
        if not is_surveyed:
            out *= _swerve(0.1, rng)
        reach = math.hypot(238 * out.real, 212 * out.imag)
        if district.streets == "grid":
            reach -= 19  # Room for the bastions.
        elif not is_surveyed:
            reach += rng.uniform(-6, 10)
        outline = right_of(outline, Line(CENTRE + out * reach, out * 1j))
    return outline


def _rings(wedge: Polygon, axis: Line) -> list[Polygon]:
    """One eighth of the town, cut by the ring roads about its hub."""
    eighth = math.pi / 4
    angle = cmath.phase((middle(wedge) - axis.point) / axis.heading)
    out = axis.heading * cmath.rect(1, (angle // eighth + 0.5) * eighth)
    pieces = [wedge]
    for radius in range(34, 380, 51):
        pieces = cut(pieces, Line(axis.point + out * radius, out * 1j), _LANE + 1)
    return pieces


def _blocks(ward: Polygon, district: District, south: complex, rng: Random) -> Iterator[Polygon]:
    """The ward, cut across its length by lanes until the pieces are small enough."""
    size = area(ward)
    if size < _SCRAP:
        return
    start, end = max(edges(ward), key=lambda edge: abs(edge[1] - edge[0]))
    along = unit(end - start)
    if district.streets == "grid":
        along = max(south, south * 1j, key=lambda way: _length(ward, way))
    length = _length(ward, along)
    if size < _BLOCK and length < 76:
        if depth(ward, middle(ward)) > 3.2:
            yield ward
        return
    point = middle(ward)
    if district.streets == "lanes":
        point += along * length * rng.uniform(-0.1, 0.1)
    elif round(length / 56) == 3:
        point += along * (length + _LANE) / 6
    for piece in cut([ward], Line(point, along * 1j * _swerve(district.skew, rng)), _LANE):
        yield from _blocks(piece, district, south, rng)


def _length(polygon: Polygon, way: complex) -> float:
    reaches = [(corner / way).real for corner in polygon]
    return max(reaches) - min(reaches)


def _bend(river: Line, meander: float, rng: Random) -> Callable[[complex], complex]:
    phase, drift = rng.uniform(0, math.tau), rng.uniform(0, math.tau)

    def bend(point: complex) -> complex:
        local = (point - river.point) / river.heading
        aside = math.sin(local.real / 60 + phase) * math.exp(-((local.imag / 135) ** 2))
        along = 0.4 * math.sin(local.imag / 52 + drift)
        return point + river.heading * meander * complex(along, aside)

    return bend
