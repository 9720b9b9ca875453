"""A mission's poster: its villain looms over its place, and the team lines up in front.

A drawing in `places` is named after the ground of a mission's last fight, and is all silhouettes
in the tones of one sky. Its group `before` hides all of `behind` below the horizon, and a fight is
on its `ledge`. `data-rim` is the colour of the light round each actor, and `data-shadow` that of
the dark.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Shape, ellipse, framed, mix, rectangle
from genkit.games.rwby.art import action, enemies
from genkit.games.rwby.art.costumes import COSTUMES
from genkit.games.rwby.art.figures import Figure, figure
from genkit.games.rwby.art.line_up import line_up
from genkit.games.rwby.art.outlines import Box, fitted, scale_to_fit

PLACES = ArtSet(Path(__file__).parent / "places")

_VILLAIN: Box = (78, 129, 391, 356)
_IN_FLIGHT: Box = (78, 131, 391, 328)
_MOON, _HORIZON, _HIDDEN = 232, 338, 356
_HUMAN_WAIST, _HUMAN_SIZE, _HUMAN_SHADE = 304, 0.92, 0.1
_BANNER_TOP, _BANNER_HEIGHT, _BANNER_LEDGE = 120, 260, -88
_BANNER_TEAM: Box = (14, 196, 204, 370)
_BANNER_ENEMY: Box = (214, 216, 388, 370)
_GAP, _LARGEST, _RIM = 4, 0.42, 2.4
_LEAP, _DRAWN_BACK = 16, 0.8


class Actor(NamedTuple):
    """`room` is the box that the figure fills, and `floor` the y of its shadow."""

    figure: Group
    bounds: Box
    room: Box
    floor: float


def showdown(villain: str, ground: str, team: Sequence[str]) -> Art:
    place = PLACES.get(ground, PLACES["forest"])
    looming, land = _looming(villain, place), place.part("before")
    # A human shows only from the waist up, so the land must hide the rest.
    middle = (looming, land) if enemies.kind_of(villain) in COSTUMES else (land, looming)
    parts = (place.part("behind"), *middle, *line_up(team))
    return framed(parts, place.width, place.height)


def _looming(villain: str, place: Drawing) -> Group:
    """A beast fills the sky. A human rises from the horizon, larger than life and in shadow."""
    foe = enemies.whole(villain)
    if enemies.kind_of(villain) not in COSTUMES:
        spot = fitted((), foe.bounds, _IN_FLIGHT if foe.flies else _VILLAIN)
        if not foe.flies:  # Only a tall one steps below the horizon.
            headroom = spot.y + foe.bounds[1] * spot.scale_y - _VILLAIN[1]
            spot = spot._replace(y=round(spot.y - min(headroom, _VILLAIN[3] - _HORIZON), 1))
        return _rimmed(foe.figure, spot, place)
    left, top, right, _ = foe.bounds
    size = round(min(_HUMAN_SIZE, (_HUMAN_WAIST - _VILLAIN[1]) / -top * 1.03), 3)
    x = min(max(_MOON, 24 - left * size), _VILLAIN[2] - right * size)
    spot = Group((), round(x, 1), _HUMAN_WAIST, size, size)
    giant = _rimmed(_shaded(foe.figure, place.data["shadow"]), spot, place)
    return Group((giant,), clip=rectangle(0, 0, place.width, _HIDDEN))


def _rimmed(body: Group, spot: Group, place: Drawing) -> Group:
    width = round(_RIM / spot.scale_y) + 1
    return spot._replace(parts=(action.rim(body, place.data["rim"], width), body))


def _shaded(group: Group, dark: str) -> Group:
    def shaded(part: Shape | Group) -> Shape | Group:
        if isinstance(part, Group):
            return _shaded(part, dark)
        if part.fill and part.fill.startswith("#"):
            return part._replace(fill=mix(part.fill, dark, _HUMAN_SHADE))
        return part

    return group._replace(parts=tuple(map(shaded, group.parts)))


def first_clash(enemy: str, ground: str, team: Sequence[str]) -> Art:
    """A wide strip of the place, with everyone in one line."""
    place, foe = PLACES.get(ground, PLACES["forest"]), enemies.whole(enemy)
    opponent = Actor(foe.figure, foe.bounds, _BANNER_ENEMY, _BANNER_ENEMY[3])
    actors = [opponent, *rank(team, _BANNER_TEAM, [])]
    parts: tuple[Shape | Group, ...] = (
        place.part("behind"),
        place.part("before"),
        Group((place.part("ledge"),), y=_BANNER_LEDGE),
        *(Shape(_shadow(actor), place.data["shadow"], shading=True) for actor in actors),
        *(lit(actor, place.data["rim"]) for actor in actors),
    )
    return framed((Group(parts, y=-_BANNER_TOP),), place.width, _BANNER_HEIGHT)


def lit(actor: Actor, light: str) -> Group:
    width = round(_RIM / scale_to_fit(actor.bounds, actor.room)) + 1
    return fitted((action.rim(actor.figure, light, width), actor.figure), actor.bounds, actor.room)


def rank(portraits: Sequence[str], room: Box, taken: list[str]) -> Iterator[Actor]:
    """Facing right, side by side and never touching. `taken` gathers the poses used so far."""
    if not portraits:
        return
    left, top, right, floor = room
    width = right - left - _GAP * (len(portraits) - 1)
    cast = []
    for who in map(figure, portraits):
        taken.append(_best_pose(who, (0, top, width / len(portraits), floor), taken))
        cast.append((who, taken[-1], action.bounds_of(who, taken[-1])))
    extents = [_extent(bounds) for _, _, bounds in cast]
    common = min(width / sum(across for across, _ in extents), _LARGEST)
    sizes = [min(common, (floor - top) / down) for _, down in extents]
    used = sum(size * across for size, (across, _) in zip(sizes, extents, strict=True))
    spare = (width - used) / len(portraits)
    for (who, pose, bounds), size, (across, down) in zip(cast, sizes, extents, strict=True):
        is_leaping = action.POSES[pose].data["footing"] == "air"
        foot = max(floor - _LEAP, top + down * size) if is_leaping else floor
        own = (left + spare / 2, foot - down * size, left + spare / 2 + across * size, foot)
        yield Actor(action.posed(who, pose).figure, bounds, own, floor)
        left += across * size + spare + _GAP


def _best_pose(who: Figure, room: Box, taken: Sequence[str]) -> str:
    """Of the fighting poses that fit well, the one that the others have used least."""
    sizes = {
        pose: min(scale_to_fit(action.bounds_of(who, pose), room), _LARGEST) * _appeal(pose)
        for pose in action.poses_for(who)
    }
    return min(action.roomiest(sizes), key=taken.count)


def _appeal(pose: str) -> float:
    """A weapon drawn back points at a team-mate, so its pose must fit much better to be chosen."""
    points, hand = action.POSES[pose].points, action.POSES[pose].data["hand"]
    return 1 if points[f"{hand}-aim"][0] > points[f"{hand}-hand"][0] else _DRAWN_BACK


def _extent(box: Box) -> tuple[float, float]:
    return box[2] - box[0], box[3] - box[1]


def _shadow(actor: Actor) -> str:
    left, _, right, _ = actor.room
    return ellipse((left + right) / 2, actor.floor - 2, (right - left) * 0.36, 3.5)
