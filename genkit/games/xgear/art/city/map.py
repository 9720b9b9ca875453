"""The finished map: the city, its landmarks and names, a cartouche, a compass and a border."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Protocol

import msgspec

from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group, Label, Shape, circle, rectangle, shapes_in
from genkit.core.errors import UsageError, choose
from genkit.core.seeds import stream
from genkit.games.xgear.art.city.districts import DISTRICTS
from genkit.games.xgear.art.city.geometry import Box
from genkit.games.xgear.art.city.landmarks import landmark_for
from genkit.games.xgear.art.city.lettering import LEADING, SIZE
from genkit.games.xgear.art.city.pen import STONE, Parts, inked, mark, outline
from genkit.games.xgear.art.city.plan import HEIGHT, SHEET, WIDTH
from genkit.games.xgear.art.city.scenery import scenery
from genkit.games.xgear.art.city.siting import NUMBER, City, Gate, Sited, found_city

COUNTS = range(12, 17)
_UNNAMED = [
    "town-house",
    "manor",
    "tower",
    "chapel",
    "market",
    "garden",
    "windmill",
    "smithy",
    "tavern",
]


class Place(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def art(self) -> str: ...


class Brief(msgspec.Struct, frozen=True):
    """Each spot is a name and a landmark, which may be empty. A map of no district has no title."""

    seed: str
    district: str
    spots: tuple[tuple[str, str], ...]
    names: bool = True


def map_of(seed: str, district: str, spots: Sequence[Place], names: bool = True) -> str:
    """What `<art name="map">` takes as `of`. Without `names`, the same city has large numbers."""
    places = tuple((spot.name, spot.art) for spot in spots)
    seed = seed.encode(errors="replace").decode()
    return msgspec.json.encode(Brief(seed, district, places, names)).decode()


@lru_cache(maxsize=8)
def city_map(text: str) -> Art:
    brief = _brief(text)
    rng = stream(brief.seed, "map")
    district = choose("district", brief.district or rng.choice([*DISTRICTS]), DISTRICTS)
    spots = [(name, landmark_for(name, landmark)) for name, landmark in brief.spots]
    city = found_city(DISTRICTS[district], spots, rng)
    parts = scenery(city, district, rng)
    parts += [_standing(spot) for spot in city.spots]
    parts.append(mark("compass", city.compass.centre + 1j))
    lettered: list[tuple[Parts, list[Label]]] = []
    if brief.names:
        lettered += [_name_plate(number, spot) for number, spot in enumerate(city.spots, 1)]
        lettered += map(_gate_plate, city.gates)
    else:
        lettered += [_number_disc(number, spot) for number, spot in enumerate(city.spots, 1)]
    parts += [part for plate, _ in lettered for part in plate]
    labels = tuple(label for _, words in lettered for label in words)
    sheet = Group(tuple(parts), clip=outline(SHEET.corners))
    ribbon, title = _cartouche(city, district, brief.names) if brief.district else ([], [])
    return Art((sheet, _border(), *ribbon), WIDTH, HEIGHT, (*title, *labels))


def _brief(text: str) -> Brief:
    count, _, seed = text.strip().partition(" ")
    if count in map(str, COUNTS):
        kinds = stream(seed, "landmarks").sample(_UNNAMED * 2, int(count))
        return Brief(seed, "", tuple(("", kind) for kind in kinds), names=False)
    problem = UsageError(
        f"A map takes from {COUNTS[0]} to {COUNTS[-1]} spots: map_of(seed, district, spots), "
        f"or a count and a seed such as '14 amber-otter-42', not {text[:60]!r}."
    )
    try:
        brief = msgspec.json.decode(text, type=Brief)
    except msgspec.DecodeError as error:
        raise problem from error
    if len(brief.spots) not in COUNTS:
        raise problem
    return brief


def _standing(spot: Sited) -> Group:
    corner, scale = spot.box.corners[0], round(spot.box.width / spot.landmark.width, 3)
    return Group((_haloed(spot.landmark),), corner.real, corner.imag, scale, scale)


@cache
def _haloed(landmark: Drawing) -> Group:
    """Bare paper lifts it off the roofs behind, and in the ink saver a bold edge does."""
    drawn = inked(landmark)
    shapes = [shape for shape in shapes_in(drawn) if not shape.shading]
    paths = " ".join(shape.path for shape in shapes)
    bodies = " ".join(shape.path for shape in shapes if shape.fill and shape.stroke)
    halo = Shape(paths, stroke="paper", width=5.5, shading=True)
    return Group((halo, Shape(bodies, stroke="ink", width=2.1, solid=True), drawn))


def _label(text: str, point: complex, size: float, color: str = "ink") -> Label:
    return Label(text, point.real, point.imag, size, color)


def _name_plate(number: int, spot: Sited) -> tuple[Parts, list[Label]]:
    height = LEADING * len(spot.lines) + 4.4
    centre, spare = spot.plate.centre, (spot.plate.height - height) / 2
    if abs(centre.imag - spot.box.centre.imag) > spot.box.height / 2:  # Close up to the landmark.
        centre += spare * (1j if centre.imag < spot.box.centre.imag else -1j)
    plate = Box(centre, spot.plate.width, height)
    tab = Box(centre - (plate.width - NUMBER) / 2, NUMBER, height)
    first = centre + NUMBER / 2 - LEADING * (len(spot.lines) - 1) / 2 * 1j
    labels = [_label(line, first + LEADING * row * 1j, SIZE) for row, line in enumerate(spot.lines)]
    shapes: Parts = [
        Shape(_pointer(plate, spot.box), "ink", solid=True),
        Shape(outline(plate.corners), "paper", "ink", 0.9),
        Shape(outline(tab.corners), "current", "ink", 0.9),
    ]
    return shapes, [_label(str(number), tab.centre, SIZE + 1, "paper"), *labels]


def _pointer(plate: Box, landmark: Box) -> str:
    """A small arrowhead on the edge of a plate, towards what it names."""
    apart = landmark.centre - plate.centre
    if abs(apart.imag) > landmark.height / 2:
        way = 1j if apart.imag > 0 else -1j
        base = plate.centre + apart.real + way * plate.height / 2
    else:
        way = 1 if apart.real > 0 else -1
        base = plate.centre + way * plate.width / 2
    return outline(base + way * step for step in (-4j, 4, 4j))


def _number_disc(number: int, spot: Sited) -> tuple[Parts, list[Label]]:
    towards = spot.box.centre.real - spot.plate.centre.real
    slack = (spot.plate.width - 26) / 2
    centre = spot.plate.centre + max(-slack, min(slack, towards))
    disc = Shape(circle(centre.real, centre.imag, 12.5), "paper", "current", 1.6)
    return [disc], [_label(str(number), centre, 12)]


def _gate_plate(gate: Gate) -> tuple[Parts, list[Label]]:
    plate = Shape(outline(gate.plate.corners), STONE, "ink", 0.6)
    return [plate], [_label(gate.name, gate.plate.centre, SIZE)._replace(font="narrow-italic")]


def _cartouche(city: City, district: str, has_motto: bool) -> tuple[Parts, list[Label]]:
    centre = city.cartouche.centre
    title = _label(district, centre - 52 if has_motto else centre, 17)._replace(font="display")
    motto = _label(DISTRICTS[district].motto, centre + 56, SIZE)._replace(font="narrow-italic")
    return [mark("cartouche", centre)], [title, motto] if has_motto else [title]


@cache
def _border() -> Group:
    """A surveyor's chequered edge."""

    def frame(inset: float) -> str:
        return rectangle(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset)

    bars = [rectangle(x, y, 20, 3) for x in range(20, WIDTH - 20, 40) for y in (7, HEIGHT - 10)]
    bars += [rectangle(x, y, 3, 20) for y in range(35, HEIGHT - 35, 40) for x in (7, WIDTH - 10)]
    rules = Shape(f"{frame(7)} {frame(10)}", stroke="ink", width=0.6)
    return Group((Shape(frame(2), stroke="ink", width=2), rules, Shape(" ".join(bars), "ink")))
