"""The picture on one face of a standee: someone whole, as large as fits, in the mission's place.

Each takes a subject, the ground of the last fight, and the face's height over its width, as
`rat|cave|0.8`.
"""

import re
from functools import lru_cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Shape, ellipse, framed
from genkit.games.rwby.art import action, enemies, objectives
from genkit.games.rwby.art.figures import figure
from genkit.games.rwby.art.outlines import Box, fitted, scale_to_fit
from genkit.games.rwby.art.posters import cast_in
from genkit.games.rwby.art.showdown import PLACES

_STEPS = ArtSet(Path(__file__).parent / "standee-steps")

_WIDTH, _UPRIGHT, _MARGIN, _RIM = 110, 1.8, 4, 2.2
_LIGHT, _FOOT, _LEDGE = 232, 384, -88
"""In a place: the x of its light, the y of a face's foot, and how far its ledge is raised."""
_LEAST_VIEW, _WIDEST_VIEW, _TALLEST_VIEW = 200, 330, 300


@lru_cache(maxsize=64)
def standee(of: str) -> Art:
    """A hunter. `scene_of` may put a ground and a shape first."""
    scene, team = cast_in(of)
    ground, _, shape = scene.rpartition("|") if team else ("", "", "")
    who = figure(team[0] if team else of)
    pose = action.own_pose(who, action.poses_for(who, is_upright=True))
    return _face(action.posed(who, pose).figure, action.bounds_of(who, pose), ground, shape)


@lru_cache(maxsize=64)
def foe_standee(of: str) -> Art:
    name, ground, shape = [*of.split("|"), "", ""][:3]
    is_wide = shape.startswith("0")
    foe = enemies.whole(name, stance=1 if is_wide else 0)
    return _face(foe.figure, foe.bounds, ground, shape)


@lru_cache(maxsize=64)
def objective_standee(of: str) -> Art:
    """Its subject is a kind, a number and the mission's stake: `captive 2 the frozen crew`."""
    subject, ground, shape = [*of.split("|"), "", ""][:3]
    kind, digits, stake = [*subject.split(" ", 2), "", ""][:3]
    number = int(digits) if re.fullmatch(r"[0-9]{1,3}", digits) else 0
    if kind == "captive":
        body = objectives.captive(stake, number)
    else:
        body = objectives.alarm(stake) if kind == "alarm" else objectives.ally(number)
    return _face(body, objectives.FIELD, ground, shape, is_rimmed=kind != "captive")


def step(name: str) -> Art:
    return _STEPS.choose("step", name).art()


def _face(body: Group, bounds: Box, ground: str, shape: str, *, is_rimmed: bool = True) -> Art:
    is_number = re.fullmatch(r"[0-3](\.\d+)?", shape)
    height = _WIDTH * (max(float(shape), 0.2) if is_number else _UPRIGHT)
    place = PLACES.get(ground, PLACES["forest"])
    room = (_MARGIN, _MARGIN, _WIDTH - _MARGIN, height - _MARGIN)
    rim = action.rim(body, place.data["rim"], round(_RIM / scale_to_fit(bounds, room)))
    actor = fitted((rim, body) if is_rimmed else (body,), bounds, room)

    view = min(max(_LEAST_VIEW * _WIDTH / height, _LEAST_VIEW), _WIDEST_VIEW)
    size = round(max(_WIDTH / view, height / _TALLEST_VIEW), 3)
    x, y = round(_WIDTH / 2 - _LIGHT * size, 1), round(height - _FOOT * size, 1)
    shadow = Shape(ellipse(_WIDTH / 2, room[3] - 1, 40, 3), place.data["shadow"], shading=True)
    behind = Group((_backdrop(place.name),), x, y, size, size)
    return framed((behind, shadow, actor), _WIDTH, height)


@lru_cache(maxsize=8)
def _backdrop(ground: str) -> Group:
    place = PLACES[ground]
    ledge = Group((place.part("ledge"),), y=_LEDGE)
    return _as_shading(Group((place.part("behind"), place.part("before"), ledge)))


def _as_shading(group: Group) -> Group:
    """The ink saver leaves it out, as its lines would tangle with so small a figure."""
    parts = (
        _as_shading(part) if isinstance(part, Group) else part._replace(shading=True)
        for part in group.parts
    )
    return group._replace(parts=tuple(parts))
