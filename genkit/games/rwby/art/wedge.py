"""A team posed for a poster: back to back in a wedge, with the first of them at its point."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from genkit.art.shapes import Group, Point
from genkit.games.rwby.art import action
from genkit.games.rwby.art.figures import Figure, figure
from genkit.games.rwby.art.outlines import moved

_MIDDLE, _MARGIN = 200, 9
_POINT, _DEPTH, _STEP_UP = 470, 12, 26
"""The y of the foremost feet, how far the wings stand back, and a second rank above the first."""
_RANKS: dict[int, tuple[float, float]] = {
    1: (0.47, 0),
    2: (0.45, 136),
    3: (0.43, 112),
    4: (0.39, 90),
    5: (0.36, 72),
    6: (0.33, 60),
}
"""By the number in a rank: the size of its foremost, and the distance between neighbours."""
_LONGEST_RANK = max(_RANKS)
_WING_SIZE, _WIDEST, _STAGGER = 0.9, 290, 6
_BOOT = 12
_TIPS = 8
"""So many points at the end of a reach go round the weapon."""
_FACE, _FACE_RADIUS = 44, 52
"""In a pose's own units: how far a face and a chest are from the neck, and the room round each."""


class Mark(NamedTuple):
    offset: float
    floor: float
    size: float


class Member(NamedTuple):
    """`spot` is an empty group that takes the pose to its place, and `floor` the y of the soles.

    `reach` is the points round the head, arms and weapon, where they fall in the picture.
    """

    who: Figure
    pose: str
    spot: Group
    floor: float
    reach: tuple[Point, ...]

    @property
    def face(self) -> Point:
        return self._at("neck", -_FACE)

    @property
    def chest(self) -> Point:
        return self._at("neck", _FACE)

    @property
    def stride(self) -> list[float]:
        """From the x of one ankle to that of the other."""
        return sorted(self._at(f"{leg}-ankle")[0] for leg in ("lead", "rear"))

    def _at(self, joint: str, below: float = 0) -> Point:
        x, y = action.POSES[self.pose].points[joint]
        return next(moved([(x, y + below)], self.spot))


def wedge(team: Sequence[str]) -> list[Member]:
    """From front to back. Each chooses a pose, then chooses again having seen the others'."""
    marks = _marks(len(team))
    options = [
        [_standing(who, pose, *mark) for pose in _planted_poses(who)]
        for who, mark in zip(map(figure, team), marks, strict=True)
    ]
    chosen: dict[int, Member] = {}
    for turn in [*range(len(team))] * 2:
        chosen.pop(turn, None)
        flaws = partial(_flaws, offset=marks[turn].offset, others=[*chosen.values()])
        chosen[turn] = min(options[turn], key=flaws)
    return [*chosen.values()]


def left_to_right(count: int) -> list[int]:
    """The places in a team of this size, in the order in which they stand."""
    marks = _marks(count)
    return sorted(range(count), key=lambda place: marks[place].offset)


def _marks(count: int) -> list[Mark]:
    """A crowd stands two deep, with the second rank in the gaps of the first."""
    if count <= _LONGEST_RANK:
        return [*_rank(count, *_RANKS[count])]
    size, step = _RANKS[_LONGEST_RANK]
    behind = count // 2
    step = min(step, _WIDEST / (count - behind - 1))
    aside = 0 if count % 2 else step / 4
    return [*_rank(count - behind, size, step, -aside), *_rank(behind, size, step, aside, _STEP_UP)]


def _rank(count: int, size: float, step: float, aside: float = 0, rise: int = 0) -> Iterator[Mark]:
    for offset in sorted((step * (n - (count - 1) / 2) + aside for n in range(count)), key=abs):
        outwards = abs(offset) / (_WIDEST / 2)
        stagger = _STAGGER if offset > 0 else 0  # Or a pair would tread on each other's heels.
        floor = _POINT - _DEPTH * outwards - rise - stagger
        yield Mark(offset, floor, size * (1 - (1 - _WING_SIZE) * outwards))


def _planted_poses(who: Figure) -> Iterator[str]:
    poses = [*action.poses_for(who), *action.poses_for(who, is_upright=True)]
    return filter(action.is_planted, poses)


def _standing(who: Figure, pose: str, offset: float, floor: float, size: float) -> Member:
    """Facing outwards, and drawn in as far as keeps all of them within the frame."""
    size = round(size, 3)
    y = round(floor - action.floor_of(pose) * size, 1)
    spot = Group((), _MIDDLE + offset, y, -size if offset < 0 else size, size)
    left, _, right, _ = action.bounds_of(who, pose)
    left, right = sorted(x for x, _ in moved([(left, 0), (right, 0)], spot))
    shift = max(_MARGIN - left, 0) - max(right - (2 * _MIDDLE - _MARGIN), 0)
    spot = spot._replace(x=round(spot.x + shift, 1))
    return Member(who, pose, spot, floor, tuple(moved(action.reach_of(who, pose), spot)))


def _flaws(member: Member, offset: float, others: Sequence[Member]) -> float:
    """The tall stand in the middle, the wings crouch, and weapons fan outwards.

    Worse than a poor outline are tangled weapons or feet, a repeated pose, and a hidden body.
    """
    pose = action.POSES[member.pose]
    outline = abs(action.floor_of(member.pose) - (196 - 0.34 * abs(offset)))
    if "upright" in pose.data:
        outline += 14
    if pose.points[f"{pose.data['hand']}-hand"][0] < 0:
        outline += 0.7 * abs(offset)
    pushed = abs(member.spot.x - _MIDDLE - offset)
    tangles = sum(_is_near(member.reach[-_TIPS:], other.reach[-_TIPS:], 14) for other in others)
    repeats = sum(other.pose == member.pose for other in others)
    hidden = sum(_hides(other, member) + _hides(member, other) for other in others)
    tangles += sum(_treads_on(member, other) for other in others)
    return outline + 3 * pushed + 40 * tangles + 130 * repeats + 200 * hidden


def _treads_on(one: Member, other: Member) -> bool:
    (left, right), (other_left, other_right) = one.stride, other.stride
    return left - _BOOT < other_right and other_left - _BOOT < right


def _hides(one: Member, other: Member) -> bool:
    """Its outermost points are not enough: a face may lie in the midst of a large weapon."""
    across, down = zip(*one.reach[-_TIPS:], strict=True)
    x, y = sum(across) / _TIPS, sum(down) / _TIPS
    within = [((x + tip_x) / 2, (y + tip_y) / 2) for tip_x, tip_y in one.reach[-_TIPS:]]
    room = _FACE_RADIUS * other.spot.scale_y
    hides_chest = _is_near([*one.reach[-_TIPS:], *within], [other.chest], room)
    return hides_chest or _is_near([*one.reach, *within], [other.face], room)


def _is_near(these: Sequence[Point], those: Sequence[Point], distance: float) -> bool:
    return any(math.dist(this, that) < distance for this in these for that in those)
