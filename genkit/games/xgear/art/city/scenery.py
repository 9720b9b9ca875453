"""All that lies beneath the landmarks: the country, the water, the blocks and the wall."""

from itertools import pairwise
from random import Random

from genkit.art.shapes import Group, Shape, blob
from genkit.games.xgear.art.city.districts import DISTRICTS, District
from genkit.games.xgear.art.city.geometry import (
    Box,
    Line,
    Polygon,
    depth,
    edges,
    middle,
    nearest,
    stepped,
    unit,
)
from genkit.games.xgear.art.city.pen import GRASS, STONE, Parts, mark, outline, ribbon, stroke
from genkit.games.xgear.art.city.plan import CANAL, CENTRE, HEIGHT, RIVER, SHEET, WALL, WIDTH, Plan
from genkit.games.xgear.art.city.roofs import built_up
from genkit.games.xgear.art.city.siting import City, site_of

_PAVING = "#faf5e8"


def scenery(city: City, district: str, rng: Random) -> Parts:
    look, plan = DISTRICTS[district], city.plan
    covered = [city.cartouche, city.compass, *(gate.plate for gate in city.gates)]
    covered += [box for spot in city.spots for box in (spot.box, spot.plate)]
    roads = [gate.road for gate in city.gates]
    roads += [
        road
        for road in plan.gates
        for spot in city.spots
        if site_of(spot.landmark) == "gate" and spot.box.meets(Box(road.point, 0, 0))
    ]
    parts: Parts = [Shape(outline(SHEET.corners), look.land, shading=True)]
    for road in roads:
        parts.append(
            Shape(ribbon([road, Line(road.at(170), road.heading)], 9), "paper", "ink", 0.7)
        )
    parts += _country(plan, look, roads, covered, rng)
    parts.append(Shape(outline(plan.wall), "paper", "ink", 0.5))
    sites = {spot.block: site_of(spot.landmark) for spot in city.spots}
    for index, block in enumerate(plan.blocks):
        if index in sites:
            parts += _grounds(block, sites[index], look)
        else:
            parts += built_up(block, district, rng)
    parts += _water(plan, look, covered, rng)
    if look.streets == "rings" and _is_clear(plan.hub - 8j, 22, covered):
        parts.append(mark("monument", plan.hub))
    parts += _wall(plan, look, roads, covered)
    return parts + [mark("gatehouse", gate.road.point) for gate in city.gates]


def _country(
    plan: Plan, look: District, roads: list[Line], covered: list[Box], rng: Random
) -> list[Group]:
    ways = [step.point for step in plan.river]
    ways += [road.at(along) for road in roads for along in range(0, 170, 14)]
    sides = [Line(a, unit(b - a)) for a, b in edges(plan.corners)]
    marks = []
    for row, y in enumerate(range(25, HEIGHT - 10, 15)):
        for x in range(19 + row % 2 * look.spacing // 2, WIDTH - 14, look.spacing):
            point, name = complex(x, y), look.outside[(x // 90 + y // 75) % len(look.outside)]
            if not look.planted:
                point += complex(rng.randint(-4, 4), rng.randint(-3, 3))
                name = rng.choice(look.outside)
            if abs(point - CENTRE) < 190 or all(side.offset(point - 4j) > -14 for side in sides):
                continue
            if nearest(point - 3j, ways) > 20 and _is_clear(point - 6j, 12, covered):
                marks.append(mark(name, point))
    return marks


def _is_clear(point: complex, size: float, covered: list[Box]) -> bool:
    return not any(map(Box(point, size, size).meets, covered))


def _grounds(block: Polygon, site: str, look: District) -> Parts:
    """The open block that a landmark stands in."""
    centre, is_green = middle(block), site in ("green", "graves", "pond")
    parts: Parts = [Shape(outline(block), GRASS if is_green else _PAVING, "#8a7f70", 0.5)]
    rim = [centre + (point - centre) * 0.84 for a, b in edges(block) for point in stepped(a, b, 13)]
    if site == "pond":
        shore = blob([(point.real, point.imag) for point in rim[::2]])
        parts.append(Shape(shore, look.water, "ink", 0.6))
    elif is_green:
        name = "grave" if site == "graves" else "tree"
        parts += [mark(name, point + 2j) for point in sorted(rim, key=lambda point: point.imag)]
    else:
        cobbles = " ".join(stroke((point - 1, point + 1)) for point in rim)
        parts.append(Shape(cobbles, stroke="#8a7f70", width=0.6, shading=True))
    return parts


def _water(plan: Plan, look: District, covered: list[Box], rng: Random) -> Parts:
    town = [step for step in plan.river if depth(plan.corners, step.point) > 4]
    parts: Parts = [Shape(ribbon(town, RIVER + 5), STONE, "ink", 0.5)]
    parts += [Shape(ribbon(canal, CANAL), look.water, "ink", 0.9) for canal in plan.canals]
    parts.append(Shape(ribbon(plan.river, RIVER), look.water, "ink", 1.2))
    parts.append(Shape(ribbon(plan.river, RIVER), stroke="ink", width=1.2, solid=True))
    # Filled again without their banks, the canals open into each other and into the river.
    parts += [Shape(ribbon(canal, CANAL - 1), look.water, shading=True) for canal in plan.canals]
    currents = [stroke((step.at(-2), step.at(3))) for canal in plan.canals for step in canal[1:-1]]
    if currents:
        parts.append(Shape(" ".join(currents), stroke="ink", width=0.4))
    parts += [mark("ripple", step.at(0, rng.randint(-7, 7))) for step in plan.river[1:-1]]
    parts += [_bridge(bridge, plan.river) for bridge in plan.bridges]
    spans = list(plan.footbridges)
    for canal in plan.canals:
        others = [step.point for way in (plan.river, *plan.canals) if way != canal for step in way]
        for step in canal[2:-1:3]:
            if nearest(step.point, others + [span.point for span in spans]) > 26:
                spans.append(Line(step.point, step.heading * 1j))
    parts += [mark("footbridge", *span) for span in spans]
    busy = [bridge.point for bridge in plan.bridges] + plan.water_gates
    for step in rng.sample(plan.river, len(plan.river)):
        if nearest(step.point, busy) > 30 and _is_clear(step.point, 20, covered):
            busy.append(step.point)
            side = rng.choice((-1, 1))
            if step in town and rng.random() < 0.5:
                parts.append(mark("jetty", step.at(0, side * RIVER / 2), step.heading * -1j * side))
            else:
                parts.append(mark("barge", step.point + 3j))
    return parts


def _bridge(road: Line, river: list[Line]) -> Group:
    """Longer where it crosses at a slant."""
    flow = min(river, key=lambda step: abs(step.point - road.point)).heading
    stretch = 1 / abs((road.heading / flow).imag) ** 1.3
    return mark("bridge", *road)._replace(scale_x=round(stretch, 2))


def _wall(plan: Plan, look: District, roads: list[Line], covered: list[Box]) -> Parts:
    towers = list(plan.water_gates)
    river = [step.point for step in plan.river]
    gates = [road.point for road in roads]
    for point in (*plan.corners, *plan.wall):
        if nearest(point, towers) > 58 and nearest(point, gates) > 30:
            towers.append(point)
    parts: Parts = []
    if look.streets == "grid":
        for tower in towers[len(plan.water_gates) :]:
            sides = [unit(a - b) * 1j for a, b in edges(plan.corners) if _is_on(tower, a, b)]
            parts.append(mark("bastion", tower, sum(sides)))
        towers = plan.water_gates
    ring = [point for a, b in edges(plan.wall) for point in stepped(a, b, 6)]
    course = [Line(a, unit(b - a)) for a, b in edges(ring)]
    is_dry = [
        nearest(point, plan.water_gates) > 40 or nearest(point, river) > RIVER / 2 + 3
        for point in ring
    ]
    wet = [index for index, dry in enumerate(is_dry) if not dry]
    for start, end in pairwise([*wet, wet[0] + len(ring)]):
        if stretch := (course + course)[start + 1 : end]:
            merlons = " ".join(stroke((step.at(0, -2), step.at(2.4, -2))) for step in stretch)
            parts.append(Shape(ribbon([*stretch[::2], stretch[-1]], WALL + 1), STONE, "ink", 1.2))
            parts.append(Shape(merlons, stroke="ink", width=1.9))
    standing = (tower for tower in towers if _is_clear(tower - 10j, 13, covered))
    return parts + [mark(look.tower, tower) for tower in standing]


def _is_on(point: complex, start: complex, end: complex) -> bool:
    return abs(Line(start, unit(end - start)).offset(point)) < 1
