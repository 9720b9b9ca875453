"""A battle map: a ground of squares, with its scenery numbered and the places where all start."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, cycle
from pathlib import Path
from typing import NamedTuple

import msgspec

from genkit.art.drawing import Drawing
from genkit.art.likeness import likeliest
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Label, Point, Shape, circle, placed, rectangle
from genkit.core.errors import GenkitError
from genkit.core.records import Record
from genkit.core.seeds import stream
from genkit.games.rwby.art import enemies, portraits, terrain
from genkit.games.rwby.art.folders import VILLAINS
from genkit.games.rwby.art.footing import MARKER_RADIUS, Square, clear_squares, middle_of, outermost
from genkit.games.rwby.art.ground_plans import (
    SCENERY,
    SIDE,
    SQUARE,
    SQUARES,
    STUNTS,
    Layer,
    Thing,
    ground_for,
    marked_squares,
    plan_of,
    starting_box,
    stunt,
)
from genkit.games.rwby.art.outlines import Box

MARKS = ArtSet(Path(__file__).parent / "battle" / "marks")
GOALS = ArtSet(Path(__file__).parent / "battle" / "goals")
"""What is at stake on a ground, named for the mission's shape and the ground: `rescue-cave`."""
BADGE_RADIUS = 5
VILLAIN_RADIUS = 24
"""Wider than a square, and yet clear of a marker in the next."""

_PLAIN_PROPS = ("parcels", "barrels", "cairn", "logs")
_LONGEST_WHOLE = 2.5
"""A prop that is longer for its width would be a sliver in the key, which shows its middle."""
_LOWER_RIGHT = 3
_ENEMY_ROW = 2
_FOE_ROWS = (2, 1, 3, 1, 2, 0)
_TEAM_PLACES = ((3, 6), (4, 5), (5, 6), (2, 5), (4, 7), (2, 7))
_DETOUR = 2.5
"""How many squares a marker goes out of its way to stay off flat scenery, or to have room."""
_SCENERY_PLACES = ((1, 3), (6, 4), (3, 4), (6, 2), (1, 5), (4, 3))
_GOAL_PLACES = {
    "rescue": ((1, 2), (6, 2), (2, 1), (5, 1)),
    "infiltration": ((1, 2), (6, 2), (6, 1), (1, 1)),
    "defence": ((3, 7),),
    "chase": ((3, 0),),
}


class Layout(Record, frozen=True):
    """What a map shows. `ground` and each of `props` name a drawing, or describe one in words."""

    seed: str = ""
    ground: str = ""
    props: tuple[str, ...] = ()
    hunters: tuple[str, ...] = ()
    """What `head` takes for each, or nothing for a plain marker."""
    foes: tuple[str, ...] = ()
    villain: str = ""
    shape: str = ""
    marks: int = 0


class Marker(NamedTuple):
    """`picture` is that of an enemy, a hunter's portrait, or the ground of a goal."""

    mark: str
    at: Point
    picture: str = ""


class Setup(NamedTuple):
    """`scenery` is those things of the plan that have numbers, in order."""

    plan: tuple[Layer, ...]
    scenery: tuple[Thing, ...]
    markers: tuple[Marker, ...]


def map_of(layout: Layout) -> str:
    """What `battle-map` takes."""
    return msgspec.json.encode(layout).decode()


def prop(of: str) -> Art:
    """Takes a prop's name, and perhaps the ground whose colours it has: `tree|orchard`."""
    words, _, ground = of.partition("|")
    drawing = _prop(words)
    own = _first(plan_of(ground_for(ground)), drawing) if ground else None
    alone = stunt(drawing, own.color if own else "", (0, 0, SQUARE, SQUARE))
    length = max(drawing.width, drawing.height) / min(drawing.width, drawing.height)
    if length > _LONGEST_WHOLE:
        alone = alone._replace(size=length * SQUARE * 0.8)
    shown = Group((terrain.miniature(alone),), clip=rectangle(0, 0, SQUARE, SQUARE))
    return Art((shown,), SQUARE, SQUARE)


def mark(name: str) -> Art:
    return MARKS.choose("mark", name).art()


def marker(of: str) -> Art:
    """As it is on the map. Takes a mark, and perhaps a picture: `villain|wolf`."""
    name, _, picture = of.partition("|")
    token = placed(_token(MARKS.choose("mark", name).name, picture), MARKER_RADIUS, MARKER_RADIUS)
    return Art((token,), 2 * MARKER_RADIUS, 2 * MARKER_RADIUS)


@lru_cache(maxsize=32)
def battle_map(of: str) -> Art:
    """Other text than `map_of` gives names a bare ground."""
    try:
        layout = msgspec.json.decode(of, type=Layout) if of.startswith("{") else Layout(of, of)
    except msgspec.DecodeError as error:
        raise GenkitError(f"A battle map takes the name of a ground, not {of[:40]!r}.") from error
    plan, scenery, markers = set_up(layout)
    frame, corners = rectangle(0, 0, SIDE, SIDE), [badge_place(thing) for thing in scenery]
    parts: tuple[Shape | Group, ...] = (
        Group(terrain.painted(plan), clip=frame),
        *map(_marker, markers),
        *(Shape(circle(x, y, BADGE_RADIUS), "ink", "paper", 1) for x, y in corners),
        Shape(frame, stroke="ink", width=1.6),
    )
    labels = (Label(str(number), *at, 10, "paper") for number, at in enumerate(corners, 1))
    return Art(parts, SIDE, SIDE, tuple(labels))


def set_up(layout: Layout) -> Setup:
    """A prop that the ground lacks takes a clear square, as each marker does."""
    ground = ground_for(layout.ground)
    plan, (left, top, right, bottom) = plan_of(ground), starting_box(ground)
    wanted = [_prop(words) for words in layout.props]
    # A bare ground, as in a thumbnail, needs no search for room.
    is_bare = layout == Layout(layout.seed, layout.ground)
    free = set() if is_bare else clear_squares(plan)
    aboard = {s for s in free if left < middle_of(s)[0] < right and top < middle_of(s)[1] < bottom}
    covered = {square for square in free if _is_covered(middle_of(square), plan)}

    def take(column: float, row: float, avoided: set[Square] = covered) -> Iterator[Point]:
        """The middle of the nearest free square, by choice in the same row, if there is one."""

        def distance(square: Square) -> float:
            detour = _DETOUR if square in avoided else 0
            return abs(square[0] - column) + 1.6 * abs(square[1] - row) + detour

        if free:
            square = min(sorted(free & aboard or free), key=distance)
            free.remove(square)
            yield middle_of(square)

    scenery = list[Thing]()
    for drawing, place in zip(wanted, _SCENERY_PLACES, strict=False):
        own = _first(plan, drawing)
        if own and own not in scenery:
            scenery.append(own)
        else:
            added = [stunt(drawing, "", _square_at(*at)) for at in take(*place)]
            plan, scenery = (*plan, *added), scenery + added

    rng, middle, markers = stream(layout.seed, "battle map"), (SQUARES - 1) / 2, list[Marker]()
    if layout.villain:
        if own_places := marked_squares(ground, "villain"):
            places = take(*own_places[0], set())
        else:
            places = take(middle, _ENEMY_ROW, free - clear_squares(plan, VILLAIN_RADIUS - 2))
        markers += [Marker("villain", at, layout.villain) for at in places]
    goals = marked_squares(ground, layout.shape) or _GOAL_PLACES.get(layout.shape, ())
    for place in goals[: layout.marks or None]:
        markers += [Marker(layout.shape, at, ground) for at in take(*place)]
    team_places = chain(marked_squares(ground, "hunter"), cycle(_TEAM_PLACES))
    for portrait, place in zip(layout.hunters, team_places, strict=False):
        markers += [Marker("hunter", at, portrait) for at in take(*place)]
    scattered = ((rng.uniform(1, SQUARES - 2), row) for row in cycle(_FOE_ROWS))
    foe_places = chain(marked_squares(ground, "enemy"), scattered)
    for picture, near in zip(layout.foes, foe_places, strict=False):
        markers += [Marker("enemy", at, picture) for at in take(*near)]
    return Setup(plan, tuple(scenery), tuple(markers))


def badge_place(thing: Thing) -> Point:
    """On its outline at the lower right, and within its own squares."""
    assert thing.squares
    _, _, right, bottom = thing.squares
    x, y = outermost(thing.drawing)[_LOWER_RIGHT]
    if thing.turn:
        x, y = y, x
    return (
        min(thing.x + x * thing.scale, right - BADGE_RADIUS - 1),
        min(thing.y + y * thing.scale, bottom - BADGE_RADIUS - 1),
    )


def _is_covered(place: Point, plan: tuple[Layer, ...]) -> bool:
    """Flat scenery can be stood on, but a marker there would hide it."""
    return any(
        math.dist(place, (layer.x, layer.y)) < layer.size / 2 + MARKER_RADIUS / 2
        for layer in plan
        if isinstance(layer, Thing) and "flat" in layer.drawing.data
    )


def _square_at(x: float, y: float) -> Box:
    return x - SQUARE / 2, y - SQUARE / 2, x + SQUARE / 2, y + SQUARE / 2


def _first(plan: tuple[Layer, ...], drawing: Drawing) -> Thing | None:
    stunts = (layer for layer in plan if isinstance(layer, Thing) and layer.squares)
    return next((thing for thing in stunts if thing.drawing is drawing), None)


def _prop(words: str) -> Drawing:
    named = STUNTS.find(words) or SCENERY.find(words)
    likely = named or likeliest(STUNTS, words) or likeliest(SCENERY, words)
    return likely or STUNTS[stream(words, "prop").choice(_PLAIN_PROPS)]


def _marker(shown: Marker) -> Group:
    size = VILLAIN_RADIUS / MARKER_RADIUS if shown.mark == "villain" else 1
    return placed(_token(shown.mark, shown.picture), *shown.at, size)


@lru_cache(maxsize=64)
def _token(name: str, picture: str) -> Group:
    def centred(drawing: Drawing, radius: float) -> Group:
        return drawing.fitted(-radius, -radius, 2 * radius, 2 * radius)

    if name in _GOAL_PLACES:
        if stake := GOALS.find(f"{name}-{picture}"):
            return Group((centred(MARKS["goal"], MARKER_RADIUS), centred(stake, MARKER_RADIUS + 2)))
        return Group((centred(MARKS["goal"], MARKER_RADIUS), centred(MARKS[name], 10)))
    if name == "hunter" and picture:
        head, radius = portraits.head(picture), 12.8
        scale = 2 * radius / head.width
        face = Group(
            (Group(head.parts, -radius, -radius, scale, scale),), clip=circle(0, 0, radius)
        )
        return Group((centred(MARKS["face"], MARKER_RADIUS), face))
    parts = [centred(MARKS[name], MARKER_RADIUS)]
    if picture in VILLAINS:
        figure = placed(enemies.centred(picture), size=21 / enemies.HEIGHT)
        parts.append(Group((figure,), clip=circle(0, 0, 11.4)))
    elif picture:
        scale = (23 if name == "villain" else 25) / enemies.WIDTH
        corner = -enemies.WIDTH * scale / 2, -enemies.HEIGHT * scale / 2
        parts.append(Group(enemies.enemy(picture).parts, *corner, scale, scale))
    return Group(tuple(parts))
