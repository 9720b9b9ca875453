"""Scenes with actors: a drawing whose points say where hunters and foes stand.

It is drawn in the order `behind`, foes, `between`, hunters, `before`. For the point `hunter-1`, the
root's `data-hunter-1` gives a pose, a size, a turn and a portrait; without the last, it is a place
for one of the team, whose waist is there in the `air`, or whose feet on the `ground`. `data-foe-1`
gives an enemy or beast, a size and a turn. A size below zero faces the other way. `data-rim` is the
colour of the light round each actor.
"""

from collections.abc import Iterator, Sequence

from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group, rectangle
from genkit.games.rwby.art import action, enemies
from genkit.games.rwby.art.figures import figure

_RIM_WIDTH = 1.8


def staged(scene: Drawing, team: Sequence[str] = (), extras: Sequence[Group] = ()) -> Art:
    """`extras` join the foes."""
    parts = (
        scene.part("behind"),
        *extras,
        *_foes(scene),
        scene.part("between"),
        *reversed([*_hunters(scene, team)]),
        scene.part("before"),
    )
    frame = rectangle(0, 0, scene.width, scene.height)
    return Art((Group(parts, clip=frame),), scene.width, scene.height)


def on_mark(scene: Drawing, mark: str, actor: Group, size: float, turn: float = 0) -> Group:
    """The actor on one of the scene's points, in the scene's light."""
    light = action.rim(actor, scene.data["rim"], round(_RIM_WIDTH / abs(size) + 2, 1))
    return Group((light, actor), *scene.points[mark], size, abs(size), turn)


def _marks(scene: Drawing, kind: str) -> list[str]:
    return [mark for mark in scene.points if mark.startswith(f"{kind}-")]


def _foes(scene: Drawing) -> Iterator[Group]:
    for mark in _marks(scene, "foe"):
        name, size, turn = scene.data[mark].split()
        yield on_mark(scene, mark, enemies.centred(name), float(size), float(turn))


def _hunters(scene: Drawing, team: Sequence[str]) -> Iterator[Group]:
    waiting, taken = list(team), list[str]()
    for mark in _marks(scene, "hunter"):
        pose, size, turn, *named = scene.data[mark].split(maxsplit=3)
        if not named and not waiting:
            return
        who = figure(named[0] if named else waiting.pop(0))
        is_grounded = pose == "ground"
        if not named:
            pose = _freshest_pose(action.poses_for(who), pose, taken)
            taken.append(pose)
        posed = action.posed(who, pose)
        actor = Group((posed.figure,), y=-posed.floor) if is_grounded else posed.figure
        yield on_mark(scene, mark, actor, float(size), float(turn))


def _freshest_pose(poses: Sequence[str], footing: str, taken: Sequence[str]) -> str:
    """One that is in the `air` or on the `ground`, and that the others have used least."""
    return min(
        poses, key=lambda name: (action.POSES[name].data["footing"] != footing, taken.count(name))
    )
