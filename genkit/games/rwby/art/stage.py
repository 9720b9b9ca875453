"""Scenes with actors: a drawing whose points say where hunters and foes stand.

It is drawn in the order `behind`, foes, `between`, hunters, `before`. For the point `hunter-1`, the
root's `data-hunter-1` gives a pose, a size, a turn and a portrait. `data-foe-1` gives an enemy or
beast, a size and a turn. A size below zero faces the other way. `data-rim` is the colour of the
light round each actor, which a pale scene does without.
"""

from collections.abc import Iterator, Sequence

from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group, framed
from genkit.games.rwby.art import action, enemies
from genkit.games.rwby.art.figures import figure

_RIM_WIDTH = 1.8


def staged(scene: Drawing, team: Sequence[Group] = ()) -> Art:
    """`team` joins the hunters."""
    parts = (
        scene.part("behind"),
        *_foes(scene),
        scene.part("between"),
        *reversed([*_hunters(scene)]),
        *team,
        scene.part("before"),
    )
    return framed(parts, scene.width, scene.height)


def on_mark(scene: Drawing, mark: str, actor: Group, size: float, turn: float = 0) -> Group:
    """The actor on one of the scene's points, in the scene's light."""
    width = round(_RIM_WIDTH / abs(size) + 2)
    light = [action.rim(actor, scene.data["rim"], width)] if "rim" in scene.data else []
    return Group((*light, actor), *scene.points[mark], size, abs(size), turn)


def _marks(scene: Drawing, kind: str) -> list[str]:
    return [mark for mark in scene.points if mark.startswith(f"{kind}-")]


def _foes(scene: Drawing) -> Iterator[Group]:
    for mark in _marks(scene, "foe"):
        name, size, turn = scene.data[mark].split()
        yield on_mark(scene, mark, enemies.centred(name), float(size), float(turn))


def _hunters(scene: Drawing) -> Iterator[Group]:
    for mark in _marks(scene, "hunter"):
        pose, size, turn, portrait = scene.data[mark].split(maxsplit=3)
        posed = action.posed(figure(portrait), pose)
        yield on_mark(scene, mark, posed.figure, float(size), float(turn))
