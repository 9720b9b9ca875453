"""The plan of a town: its spots, the streets between them, and a canal. Nothing is drawn here.

A point is a complex number, x + yj, so that `abs` is distance and `* 1j` a quarter turn.
"""

import math
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

WIDTH, HEIGHT = 540, 470
COUNTS = range(12, 17)
Route = tuple[complex, ...]


class Street(NamedTuple):
    route: Route
    bridge: int | None  # where on the route it crosses the canal


class Plan(NamedTuple):
    spots: tuple[complex, ...]  # in the order of their numbers
    streets: tuple[Street, ...]
    entrance: Route  # from the border to the first spot
    canal: Route
    compass: complex


def plan(count: int, rng: Random) -> Plan:
    """A try that strands a spot, or has too few loops or bridges, is thrown away."""
    while True:
        canal = _canal(rng)
        corners = [complex(x, y) for x in (58, WIDTH - 58) for y in (62, HEIGHT - 58)]
        compass = rng.choice([corner for corner in corners if gap(corner, canal) > 70])
        gate, inwards = _gate(rng)
        first = gate + 52 * inwards
        if min(gap(first, canal), gap(gate, canal), abs(first - compass) - 50) < 55:
            continue
        spots = _scatter(first, count, canal, compass, rng)
        streets = _join(spots, canal, compass, rng)
        walk = _distances(first, streets)
        spots.sort(key=lambda spot: walk.get(spot, 0))
        bridges = sum(street.bridge is not None for street in streets)
        joined = len(walk) == count and len(streets) >= count + 2 and bridges >= 2
        if joined and abs(spots[-1] - first) > 340:
            entrance = tuple(gate + inwards * step for step in range(0, 53, 4))
            return Plan(tuple(spots), tuple(streets), entrance, canal, compass)


def gap(point: complex, others: Route | list[complex]) -> float:
    return min([abs(point - other) for other in others], default=math.inf)


def heading(route: Route, index: int) -> complex:
    step = route[min(index + 1, len(route) - 1)] - route[max(index - 1, 0)]
    return step / abs(step)


def _winding(start: complex, end: complex, bow: float, wiggle: float, bends: int) -> Route:
    length = abs(end - start)
    side, steps = (end - start) / length * 1j, round(length / 7)
    middle = (
        start
        + (end - start) * t
        + side * math.sin(math.pi * t) * (bow + wiggle * math.sin(bends * math.pi * t))
        for t in (i / steps for i in range(1, steps))
    )
    return (start, *middle, end)


def _canal(rng: Random) -> Route:
    a, b = rng.uniform(0.28, 0.72), rng.uniform(0.28, 0.72)
    if rng.random() < 0.5:
        ends = complex(a * WIDTH, -10), complex(b * WIDTH, HEIGHT + 10)
    else:
        ends = complex(-10, a * HEIGHT), complex(WIDTH + 10, b * HEIGHT)
    wiggle = rng.choice((-1, 1)) * rng.uniform(25, 45)
    return _winding(*ends, rng.uniform(-30, 30), wiggle, rng.choice((2, 3)))


def _gate(rng: Random) -> tuple[complex, complex]:
    x, y = rng.randint(70, WIDTH - 70), rng.randint(70, HEIGHT - 70)
    return rng.choice(
        (
            (complex(x, 10), 1j),
            (complex(x, HEIGHT - 10), -1j),
            (complex(10, y), 1 + 0j),
            (complex(WIDTH - 10, y), -1 + 0j),
        )
    )


def _scatter(
    first: complex, count: int, canal: Route, compass: complex, rng: Random
) -> list[complex]:
    """Each spot is the loneliest of several tries, which spreads them without making a grid."""
    spots = [first]
    while len(spots) < count:
        tries = [
            complex(rng.randint(54, WIDTH - 54), rng.randint(58, HEIGHT - 50)) for _ in range(24)
        ]
        dry = [spot for spot in tries if abs(spot - compass) > 72 and gap(spot, canal) > 44]
        spots += sorted(dry, key=lambda spot: gap(spot, spots))[-1:]
    return spots


def _join(spots: list[complex], canal: Route, compass: complex, rng: Random) -> list[Street]:
    """The shortest streets first, each only if it keeps well clear of all that is there."""
    streets: list[Street] = []
    paved: list[complex] = []
    for a, b in sorted(combinations(spots, 2), key=lambda ends: abs(ends[0] - ends[1])):
        length = abs(a - b)
        if length < 66:
            return []
        if length > 200 or len(streets) == len(spots) + 4:
            break
        if gap((a + b) / 2, [spot for spot in spots if spot not in (a, b)]) < length * 0.55:
            continue  # a third spot lies on the way
        bow, wiggle = rng.uniform(-0.12, 0.12), rng.choice((-1, 1)) * rng.uniform(0.04, 0.075)
        route = _winding(a, b, bow * length, wiggle * length, rng.choice((2, 3)))
        open_road = [point for point in route if gap(point, (a, b)) > 24]
        if gap(compass, route) < 56 or any(gap(point, paved) < 19 for point in open_road):
            continue
        water = [gap(point, canal) for point in route]
        bridge = water.index(min(water)) if min(water) < 26 else None
        if bridge is None or _can_bridge(route, bridge, canal, streets):
            streets.append(Street(route, bridge))
            paved += open_road
    return streets


def _can_bridge(route: Route, index: int, canal: Route, streets: list[Street]) -> bool:
    bridges = [street.route[street.bridge] for street in streets if street.bridge is not None]
    nearest = min(range(len(canal)), key=lambda i: abs(canal[i] - route[index]))
    squareness = abs((heading(route, index) / heading(canal, nearest)).imag)
    crosses = abs(canal[nearest] - route[index]) < 6
    return crosses and squareness > 0.85 and len(bridges) < 3 and gap(route[index], bridges) > 70


def _distances(first: complex, streets: list[Street]) -> dict[complex, float]:
    """How far it is to walk to each spot that can be reached."""
    ways = [
        (s.route[0], s.route[-1], sum(abs(a - b) for a, b in pairwise(s.route))) for s in streets
    ]
    ways += [(b, a, length) for a, b, length in ways]
    walk = {first: 0.0}
    while onward := [(walk[a] + far, b) for a, b, far in ways if a in walk and b not in walk]:
        far, spot = min(onward, key=lambda way: way[0])
        walk[spot] = far
    return walk
