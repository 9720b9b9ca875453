"""Stands each spot where it belongs, with its name where it hides nothing."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, pairwise, product
from random import Random
from statistics import median
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.games.xgear.art.city.districts import District
from genkit.games.xgear.art.city.geometry import Box, Line, depth, middle, nearest
from genkit.games.xgear.art.city.lettering import lines_of, width_of
from genkit.games.xgear.art.city.plan import CENTRE, RIVER, SHEET, WALL, Plan, plan_district

LANDMARK, NUMBER = 47, 14
"""The side of a landmark, and the width of the number on its plate."""
_SIDE_GAP = 12
_PLATE_HEIGHT, _WIDEST_NAME = 23, 84
_SITES = ("bridge", "gate", "wall", "water", "quay", "block")
"""Those with the fewest places to stand choose first. Any other site takes a block."""
_WAYS = {"north": -1j, "south": 1j, "east": 1, "west": -1}
_STRICT_TRIES, _NAMED_GATES = 30, 3


class Sited(NamedTuple):
    landmark: Drawing
    box: Box
    lines: tuple[str, ...]
    plate: Box
    block: int | None
    """The block that is cleared for it."""


class _Stand(NamedTuple):
    box: Box
    plate: Box
    block: int | None


class Gate(NamedTuple):
    road: Line
    name: str
    plate: Box


class City(NamedTuple):
    plan: Plan
    spots: list[Sited]
    gates: list[Gate]
    cartouche: Box
    compass: Box


def site_of(landmark: Drawing) -> str:
    return landmark.data.get("site", "square")


def found_city(district: District, spots: Sequence[tuple[str, Drawing]], rng: Random) -> City:
    """A plan without room is thrown away. In time, sites give way, and then names are shortened."""
    tries = count()
    while True:
        late = next(tries) - _STRICT_TRIES
        widest = max(_WIDEST_NAME - 4 * max(late - 4, 0), 24)
        names = [lines_of(name, widest) for name, _ in spots]
        surveyor = _Surveyor(plan_district(district, rng), rng, is_strict=late < 0)
        if city := surveyor.city(district, names, [landmark for _, landmark in spots]):
            return city


class _Surveyor:
    def __init__(self, plan: Plan, rng: Random, is_strict: bool) -> None:
        self.plan, self.rng, self.is_strict = plan, rng, is_strict
        self.cartouche, self.compass = self._furniture()
        self.taken = [self.cartouche, self.compass]
        self.bridges = [Box(bridge.point, 36, 14) for bridge in plan.bridges]
        self.middles = [middle(block) for block in plan.blocks]
        self.places = self._places()

    def city(
        self, district: District, names: list[tuple[str, ...]], landmarks: list[Drawing]
    ) -> City | None:
        stones = (Box(point, WALL, WALL) for point in self.plan.wall)
        if self.is_strict and any(self.cartouche.meets(stone, 2) for stone in stones):
            return None
        sites = [site if site in _SITES else "block" for site in map(site_of, landmarks)]
        wishes = min(_tours(len(sites)), key=lambda tour: self._detour(tour, sites))
        widths = [NUMBER + max(map(width_of, lines)) + 7 for lines in names]
        for index, lines in enumerate(names):  # North Gate is in the north.
            way = _WAYS.get(lines[0].casefold().removeprefix("the ").partition(" ")[0])
            if way:
                wishes[index] = CENTRE + 220 * way
        stands: dict[int, _Stand] = {}
        for index in sorted(range(len(sites)), key=lambda index: _SITES.index(sites[index])):
            if sites[index] == "block":
                continue
            if stand := self._stand(sites[index], widths[index], wishes[index]):
                stands[index] = stand
            elif self.is_strict:
                return None
        own_gates = [stand.box.centre for index, stand in stands.items() if sites[index] == "gate"]
        gates = self._gates(district, own_gates[:1])
        if self.is_strict and len(gates) < 2:
            return None

        # Each block keeps room for a middling name, so that its spot can be chosen afterwards.
        movable = [index for index in range(len(sites)) if index not in stands]
        for index in movable:
            stand = self._stand("block", median(widths), wishes[index])
            if not stand:
                return None
            stands[index] = stand
        spots = []
        for index, stand in enumerate(_shortest_walk(stands, movable, gates)):
            self.taken = [box for box in self.taken if box not in (stand.box, stand.plate)]
            plate = self._plate(stand.box, widths[index], _PLATE_HEIGHT)
            if not plate:
                return None
            self.taken += [stand.box, plate]
            spots.append(Sited(landmarks[index], stand.box, names[index], plate, stand.block))
        return City(self.plan, spots, gates, self.cartouche, self.compass)

    def _furniture(self) -> tuple[Box, Box]:
        """The cartouche takes the top corner away from the river, and the compass a lower one."""
        river = [step.point for step in self.plan.river]

        def corner(width: float, height: float, down: int) -> Box:
            x, y = (SHEET.width - width) / 2 - 2, (SHEET.height - height) / 2 - 2
            centres = (CENTRE + complex(across * x, down * y) for across in (-1, 1))
            return Box(max(centres, key=lambda centre: nearest(centre, river)), width, height)

        # The wall comes close to the top, so the cartouche lies along the border above it.
        # Both keep clear of the side, so each is placed as if it were wider.
        cartouche, compass = corner(248 + 2 * _SIDE_GAP, 24, -1), corner(56 + _SIDE_GAP, 68, 1)
        return Box(cartouche.centre - 11j, 248, 24), Box(compass.centre, 56, 68)

    def _places(self) -> dict[str, list[complex]]:
        plan = self.plan
        bridges, gates = ([line.point for line in lines] for lines in (plan.bridges, plan.gates))
        reach = [
            step
            for step in plan.river
            if nearest(step.point, bridges) > 34 and depth(plan.corners, step.point) > 30
        ]
        blocks = zip(plan.blocks, self.middles, strict=True)
        return {
            "bridge": bridges,
            "gate": gates,
            "wall": [point for point in plan.wall if nearest(point, gates + plan.water_gates) > 45],
            "water": [step.point for step in reach],
            "quay": [step.at(0, side * (RIVER / 2 + 10)) for step in reach for side in (-1, 1)],
            "block": [centre for block, centre in blocks if depth(block, centre) > 12],
        }

    def _detour(self, tour: list[complex], sites: list[str]) -> float:
        pairs = zip(tour, sites, strict=True)
        far = sum(nearest(wish, self.places[site]) for wish, site in pairs if site != "block")
        return far + nearest(tour[0], self.places["gate"] or [CENTRE]) * self.rng.random()

    def _stand(self, site: str, width: float, wish: complex) -> _Stand | None:
        for point in sorted(self.places[site], key=lambda point: abs(point - wish)):
            box = Box(point - 6j, LANDMARK, LANDMARK)
            if self._is_free(box) and (plate := self._plate(box, width, _PLATE_HEIGHT)):
                self.taken += [box, plate]
                block = self.middles.index(point) if site == "block" else None
                return _Stand(box, plate, block)
        return None

    def _gates(self, district: District, ways_in: list[complex]) -> list[Gate]:
        gates: list[Gate] = []
        names = self.rng.sample(district.gates, _NAMED_GATES)
        for road in self.rng.sample(self.plan.gates, len(self.plan.gates)):
            box = Box(road.point - 3j, 31, 28)
            is_apart = nearest(road.point, ways_in + [gate.road.point for gate in gates]) > 150
            if not (names and is_apart and self._is_free(box)):
                continue
            if plate := self._plate(box, width_of(names[-1]) + 6, 12):
                self.taken += [box, plate]
                gates.append(Gate(road, names.pop(), plate))
        return gates

    def _plate(self, box: Box, width: float, height: float) -> Box | None:
        """Beneath what it names if it can be, or else above or beside it."""
        down, across = (box.height + height) / 2 * 1j, (box.width + width) / 2 + 1
        slide = abs(width - box.width) / 2
        beside = (across + 8j, -across + 8j, across - 9j, -across - 9j)
        for step in (down, down + slide, down - slide, *beside, -down, slide - down, -slide - down):
            plate = Box(box.centre + step, width, height)
            if self._is_free(plate) and not any(map(plate.meets, self.bridges)):
                return plate
        return None

    def _is_free(self, box: Box) -> bool:
        return SHEET.holds(box) and not any(box.meets(other, 4) for other in self.taken)


def _tours(stops: int) -> Iterator[list[complex]]:
    """Each way to wind to and fro across the town, so that the numbers can be walked in order."""
    rows = [(-105, -35, 35, 105), (165, 60, -60, -165), (-165, -60, 60, 165), (105, 35, -35, -105)]
    course = [complex(x, y) for y, row in zip((-150, -52, 46, 144), rows, strict=True) for x in row]
    course = [course[round(stop * (len(course) - 1) / (stops - 1))] for stop in range(stops)]
    for turn, is_mirrored in product((1, 1j, -1, -1j), (False, True)):
        turned = [turn * (point.conjugate() if is_mirrored else point) for point in course]
        yield [CENTRE + complex(point.real * 1.1, point.imag - 6) for point in turned]


def _shortest_walk(
    stands: dict[int, _Stand], movable: list[int], gates: list[Gate]
) -> list[_Stand]:
    """The movable spots trade places until the first is near a gate, and each near the next."""
    points = {index: stand.box.centre for index, stand in stands.items()}

    ways_in = [gate.road.point for gate in gates] or [CENTRE]
    entry = {index: 3 * nearest(point, ways_in) ** 2 for index, point in points.items()}

    def length(order: list[int]) -> float:
        return entry[order[0]] + sum(abs(points[a] - points[b]) ** 2 for a, b in pairwise(order))

    order = sorted(stands)
    least, before = length(order), float("inf")
    while least < before:
        before = least
        for first, last in combinations(range(len(movable)), 2):
            run = movable[first : last + 1]
            for sources in (run[::-1], run[1:] + run[:1], run[-1:] + run[:-1]):
                tried = list(order)
                for index, source in zip(run, sources, strict=True):
                    tried[index] = order[source]
                if (walk := length(tried)) < least:
                    order, least = tried, walk
    return [stands[index] for index in order]
