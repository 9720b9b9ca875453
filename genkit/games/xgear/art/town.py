"""A town map for the players, drawn from a plan of its streets. One unit is one point."""

import cmath
import math
from functools import lru_cache
from itertools import cycle
from random import Random

from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group, Label, Shape, circle, line, rectangle
from genkit.core.errors import UsageError
from genkit.core.seeds import stream
from genkit.games.xgear.art.folders import MAP_HOUSES, MAP_LANDMARKS, MAP_MARKS, MAP_TREES
from genkit.games.xgear.art.streets import COUNTS, HEIGHT, WIDTH, Plan, Route, gap, heading, plan

_ROAD, _WATER = "#f1e9d8", "#bfd5de"  # far enough apart to tell in grey
_RIPPLE = tuple(complex(x, math.sin(x * 1.2) * 0.8) for x in range(-5, 6))
_EDGE = 10
_CELL = 3
_SPOT = (
    Shape(circle(0, 0, 15.5), _ROAD, "ink", 0.9),
    Shape(circle(0, 0, 11), "paper", "current", 2),
)


@lru_cache(maxsize=8)
def town_map(text: str) -> Art:
    count, _, seed = text.strip().partition(" ")
    if count not in map(str, COUNTS):
        raise UsageError(
            f"A map takes a count of spots from {COUNTS[0]} to {COUNTS[-1]} and a seed, "
            f"such as '14 amber-otter-42', not {text!r}."
        )
    town, rng = plan(int(count), stream(seed, "map")), stream(seed, "scenery")
    parts: list[Shape | Group] = [*_canal(town, rng), *_street(town.entrance, rng)]
    for route, bridge in town.streets:
        parts += _street(route, rng) + ([] if bridge is None else _bridge(route, bridge))
    inwards = heading(town.entrance, 0)
    arrow, compass = MAP_MARKS["arrow"].part().parts, MAP_MARKS["compass"].part().parts
    parts += [_at(town.entrance[4], arrow, inwards), *_buildings(town, rng)]
    parts += [_at(town.compass, compass), *(_at(spot, _SPOT) for spot in town.spots)]
    inside = Group(tuple(parts), clip=_frame(_EDGE))
    labels = (Label(str(i), spot.real, spot.imag, 12) for i, spot in enumerate(town.spots, 1))
    return Art((inside, *_border()), WIDTH, HEIGHT, tuple(labels))


def _at(point: complex, parts: tuple[Shape | Group, ...], facing: complex = 1) -> Group:
    return Group(parts, point.real, point.imag, turn=round(math.degrees(cmath.phase(facing))))


def _line(*points: complex) -> str:
    return line(*((point.real, point.imag) for point in points))


def _bank(route: Route, offset: float, rng: Random) -> list[complex]:
    """A line beside the route, with the tremor of a pen."""
    return [
        point + heading(route, i) * 1j * (offset + rng.uniform(-0.35, 0.35))
        for i, point in enumerate(route)
    ]


def _ribbon(route: Route, half: float, fill: str, rng: Random) -> Shape:
    # An outline, not a thick stroke, which line art would turn solid black.
    edge = _line(*_bank(route, half, rng), *reversed(_bank(route, -half, rng)))
    return Shape(f"{edge} Z", fill, "ink", 1)


def _strewn(route: Route, spread: float, mark: Route, rng: Random) -> str:
    """A small mark, drawn along the way at every step, a little off the middle."""
    marks = []
    for i, point in enumerate(route):
        shift = complex(rng.uniform(-2, 2), rng.uniform(-spread, spread))
        marks.append(_line(*(point + heading(route, i) * (shift + bend) for bend in mark)))
    return " ".join(marks)


def _street(route: Route, rng: Random) -> list[Shape]:
    cobbles = Shape(_strewn(route, 3, (0, 1.2), rng), stroke="#8a7f70", width=0.7, shading=True)
    return [_ribbon(route, 5.5, _ROAD, rng), cobbles]


def _bridge(route: Route, index: int) -> list[Shape]:
    span = range(max(index - 2, 0), min(index + 3, len(route)))
    parapets = []
    for side in (6.5j, -6.5j):
        wall = [route[i] + heading(route, i) * side for i in span]
        before = wall[0] + heading(route, span[0]) * (side / 2 - 3)
        after = wall[-1] + heading(route, span[-1]) * (side / 2 + 3)
        parapets.append(_line(before, *wall, after))
    planks = (
        _line(*(route[i] + heading(route, i) * complex(shift, side) for side in (6, -6)))
        for i in span
        for shift in (-1.8, 1.8)
    )
    return [
        Shape(" ".join(planks), stroke="ink", width=0.45),
        Shape(" ".join(parapets), stroke="ink", width=2.4),
    ]


def _canal(town: Plan, rng: Random) -> list[Shape | Group]:
    canal = town.canal
    ripples = _strewn(canal, 9, _RIPPLE, rng)
    quays = " ".join(_line(*_bank(canal, offset, rng)) for offset in (14.5, -14.5))
    bridges = [route[bridge] for route, bridge in town.streets if bridge is not None]
    moorings = [i for i in range(6, len(canal) - 6, 7) if gap(canal[i], bridges) > 28]
    boats = rng.sample(moorings, min(3, len(moorings)))
    return [
        _ribbon(canal, 12, _WATER, rng),
        Shape(f"{ripples} {quays}", stroke="#4f6570", width=0.45),
        *(_at(canal[i], MAP_MARKS["boat"].part().parts, heading(canal, i)) for i in boats),
    ]


class _Ground:
    """What is built where, on a coarse grid of cells that are taken."""

    def __init__(self) -> None:
        self.taken: set[tuple[int, int]] = set()
        self.crowded: set[tuple[int, int]] = set()  # under houses and trees, which may overlap
        self.built: list[Group] = []

    def reserve(self, centre: complex, radius: float) -> None:
        corner = complex(radius, radius)
        self.taken.update(
            (x, y)
            for x, y in _cells(centre - corner, centre + corner)
            if abs(complex(x, y) * _CELL - centre) <= radius
        )

    def build(self, sprite: Drawing, centre: complex, *, lean: int | None = None) -> bool:
        """What leans is packed tight, in front of its neighbours. The rest stands clear."""
        corner = complex(sprite.width - 2, sprite.height - 4) / 2  # less the margin in its file
        low, high = centre - corner, centre + corner
        if min(low.real, low.imag, WIDTH - high.real, HEIGHT - high.imag) < _EDGE + 3:
            return False
        cells = _cells(low, high)
        if not self.taken.isdisjoint(cells):
            return False
        footprint = cells if lean is None else _cells(low + complex(2, corner.imag), high - 2 - 1j)
        if not self.crowded.isdisjoint(footprint):
            return False
        (self.taken if lean is None else self.crowded).update(footprint)
        self.built.append(
            Group(sprite.part().parts, round(centre.real), round(high.imag), turn=lean or 0)
        )
        return True


def _cells(low: complex, high: complex) -> list[tuple[int, int]]:
    rows = range(round(low.imag / _CELL), round(high.imag / _CELL) + 1)
    columns = range(round(low.real / _CELL), round(high.real / _CELL) + 1)
    return [(x, y) for x in columns for y in rows]


def _buildings(town: Plan, rng: Random) -> list[Group]:
    ground = _Ground()
    kerbs = [point for street in town.streets for point in street.route]
    for points, radius in (
        ((*kerbs, *town.entrance), 7),
        (town.canal, 17),
        (town.spots, 17),
        ((town.compass, town.compass - 14j), 38),
    ):
        for point in points:
            ground.reserve(point, radius)

    def near(point: complex, least: float, most: float) -> complex:
        return point + cmath.rect(rng.uniform(least, most), rng.uniform(0, math.tau))

    across = heading(town.entrance, 0) * 1j
    for side in (-1, 1):  # gate towers
        ground.build(
            MAP_LANDMARKS["tower"], town.entrance[5] + side * across * (25 if across.imag else 20)
        )
    for spot, name in zip(rng.sample(town.spots, 10), cycle(MAP_LANDMARKS)):
        any(ground.build(MAP_LANDMARKS[name], near(spot, 30, 46)) for _ in range(20))
    for tries, least, most in ((1500, 15, 23), (450, 23, 40)):  # street fronts, then back lanes
        for point in rng.choices(kerbs, k=tries):
            house = MAP_HOUSES[rng.choice(MAP_HOUSES.names)]
            ground.build(house, near(point, least, most), lean=rng.randint(-4, 4))
    for _ in range(70):
        point = complex(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT))
        if gap(point, kerbs) > 50:
            tree = MAP_TREES[rng.choice(MAP_TREES.names)]
            for _ in range(9):
                ground.build(tree, near(point, 0, 20), lean=0)
    ground.taken.update((x, y - 3) for x, y in ground.crowded)  # no grass on the roofs
    for _ in range(160):
        ground.build(MAP_MARKS["tuft"], complex(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)))
    return sorted(ground.built, key=lambda group: group.y)


def _frame(inset: float) -> str:
    return rectangle(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset)


def _border() -> tuple[Shape, ...]:
    """A surveyor's chequered edge."""
    bars = [rectangle(x, y, 20, 3) for x in range(20, WIDTH - 20, 40) for y in (7, HEIGHT - 10)]
    bars += [rectangle(x, y, 3, 20) for y in range(25, HEIGHT - 25, 40) for x in (7, WIDTH - 10)]
    return (
        Shape(_frame(2), stroke="ink", width=2),
        Shape(f"{_frame(7)} {_frame(_EDGE)}", stroke="ink", width=0.6),
        Shape(" ".join(bars), "ink"),
    )
