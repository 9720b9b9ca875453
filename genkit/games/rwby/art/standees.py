"""The pictures on standees, each drawn to the shape of its panel so that nothing is cut off.

A shape is a panel's height over its width.
"""

import re
from functools import lru_cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Shape, placed, rectangle
from genkit.games.rwby.art import action, enemies
from genkit.games.rwby.art.colors import plain_color
from genkit.games.rwby.art.costumes import COSTUMES
from genkit.games.rwby.art.figures import figure
from genkit.games.rwby.art.outlines import Box, fitted, framed
from genkit.games.rwby.art.posters import SKIES, cast_in, dusk, sky_for
from genkit.games.rwby.art.showdown import alone

_STEPS = ArtSet(Path(__file__).parent / "standee-steps")

_FACE, _USUAL_SHAPE, _MARGIN = 110, 1.64, 5
_GROUND, _MOON = 14, 139


@lru_cache(maxsize=64)
def standee(of: str) -> Art:
    """A hunter, narrow enough for one square of a map. `scene_of` may put a shape first."""
    shape, team = cast_in(of)
    who = figure(team[0] if team else of)
    pose = action.own_pose(who, action.poses_for(who, is_upright=True))
    body, bounds = action.posed(who, pose).figure, action.bounds_of(who, pose)
    height = _FACE * _shape(shape, _USUAL_SHAPE)
    return _panel(body, bounds, sky_for(who), who.colors["current"], _FACE, height)


@lru_cache(maxsize=64)
def foe_standee(of: str) -> Art:
    """Both faces: a beast spans the fold, and a human stands on each. Takes `rat|#667799|0.8`."""
    name, color, shape = [*of.split("|"), "", ""][:3]
    foe, sky = enemies.whole(name, 0), SKIES.names[len(name) % len(SKIES)]
    width = 2 * _FACE
    height = width * _shape(shape, _USUAL_SHAPE / 2)
    if enemies.kind_of(name) not in COSTUMES:
        return _panel(foe.figure, foe.bounds, sky, plain_color(color), width, height)
    face = _panel(foe.figure, foe.bounds, sky, plain_color(color), _FACE, height).parts
    return Art((Group(face), Group(face, width, scale_x=-1)), width, height)


def villain_standee(of: str) -> Art:
    """Takes an enemy, the ground of its last fight and a shape: `bear|keep|0.9`."""
    name, ground, shape = [*of.split("|"), "", ""][:3]
    return alone(name, ground, min(_shape(shape, 1), 1.1))


def step(name: str) -> Art:
    return _STEPS.choose("step", name).art()


def _shape(text: str, usual: float) -> float:
    return max(float(text), 0.2) if re.fullmatch(r"[0-2](\.\d+)?", text) else usual


def _panel(body: Group, bounds: Box, sky: str, color: str, width: float, height: float) -> Art:
    room = (_MARGIN, _MARGIN, width - _MARGIN, height - _MARGIN)
    actor = fitted((action.rim(body, "paper", 8), body), bounds, room)
    colors, size = dusk(color), round(max(height / 170, width / 210), 2)
    behind = placed(SKIES[sky].part(**colors), round(width / 2 - _MOON * size), 0, size)
    ground = Shape(rectangle(0, height - _GROUND, width, _GROUND), colors["near"], shading=True)
    return framed((behind, ground, actor), width, height)
