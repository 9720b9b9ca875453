"""A mission's cover: its place, its villain on the right, and the team closing in from the left.

A drawing in `places` is named after the ground of a mission's last fight. Its group `corner`
grows to fill the room that a small team leaves. `data-rim` is the colour of the light round each
actor, and `data-shadow` that of the ground beneath.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Shape, ellipse, placed
from genkit.games.rwby.art import action, enemies
from genkit.games.rwby.art.figures import Figure, figure
from genkit.games.rwby.art.outlines import Box, fitted, framed, scale_to_fit

PLACES = ArtSet(Path(__file__).parent / "places")

_VILLAIN: Box = (180, 138, 386, 354)
_FRONT: Box = (16, 356, 330, 466)
_FRONT_OF_TWO: Box = (16, 342, 282, 466)
_BEHIND: Box = (16, 246, 182, 341)
_MIDDLE: Box = (16, 346, 300, 406)
_NEAR: Box = (16, 408, 330, 468)
_BANNER_TOP, _BANNER_HEIGHT = 160, 260
_BANNER_TEAM: Box = (14, 236, 204, 410)
_BANNER_ENEMY: Box = (214, 256, 388, 410)
_GAP, _LARGEST, _RIM = 4, 0.42, 2.4
_SMALL_TEAM, _CROWD = 4, 10
_CORNER, _CORNER_GROWN = (388, 474), 1.4
_LEAP, _FLIGHT, _DRAWN_BACK = 16, 34, 0.8


class Actor(NamedTuple):
    """`room` is the box that the figure fills, and `floor` the y of its shadow."""

    figure: Group
    bounds: Box
    room: Box
    floor: float


def showdown(villain: str, ground: str, team: Sequence[str]) -> Art:
    place, foe = PLACES.get(ground, PLACES["forest"]), enemies.whole(villain)
    left, top, right, floor = _VILLAIN
    room = (left, top, right, floor - _FLIGHT if foe.flies else floor)
    actors = [Actor(foe.figure, foe.bounds, room, floor), *line_up(team)]
    x, y = _CORNER
    size = _CORNER_GROWN if len(team) <= _SMALL_TEAM else 1
    corner = placed(Group((place.part("corner"),), -x, -y), x, y, size)
    return framed((*_played(place, actors), corner), place.width, place.height)


def first_clash(enemy: str, ground: str, team: Sequence[str]) -> Art:
    """A wide strip of the place, with everyone in one line."""
    place, foe = PLACES.get(ground, PLACES["forest"]), enemies.whole(enemy)
    opponent = Actor(foe.figure, foe.bounds, _BANNER_ENEMY, _BANNER_ENEMY[3])
    parts = _played(place, [opponent, *rank(team, _BANNER_TEAM, [])])
    return framed((Group(parts, y=-_BANNER_TOP),), place.width, _BANNER_HEIGHT)


def _played(place: Drawing, actors: Sequence[Actor]) -> tuple[Shape | Group, ...]:
    shadows = (Shape(_shadow(actor), place.data["shadow"], shading=True) for actor in actors)
    figures = (lit(actor, place.data["rim"]) for actor in actors)
    return place.part("behind"), *shadows, *figures


def lit(actor: Actor, light: str) -> Group:
    width = round(_RIM / scale_to_fit(actor.bounds, actor.room)) + 1
    return fitted((action.rim(actor.figure, light, width), actor.figure), actor.bounds, actor.room)


def line_up(team: Sequence[str]) -> Iterator[Actor]:
    """The first of the team are in front. A crowd fills the foreground two deep."""
    count, taken = len(team), list[str]()
    if count <= _SMALL_TEAM:
        ranks = [(team[:2], _FRONT_OF_TWO), (team[2:], _BEHIND)]
    elif count < _CROWD:
        behind = max(2, count // 3)
        ranks = [(team[:-behind], _FRONT), (team[-behind:], _BEHIND)]
    else:
        ranks = [(team[:-3:2], _NEAR), (team[1:-3:2], _MIDDLE), (team[-3:], _BEHIND)]
    for portraits, room in ranks:
        yield from rank(portraits, room, taken)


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
