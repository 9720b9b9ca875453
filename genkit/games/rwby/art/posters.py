"""The large pictures: covers, the screen, and a hunter on a card."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Point, darkened, framed, mix
from genkit.games.rwby.art import action
from genkit.games.rwby.art.colors import Colors
from genkit.games.rwby.art.figures import Figure, figure, portrait_of
from genkit.games.rwby.art.outlines import Box, box_round, fitted, outline_of, scale_to_fit
from genkit.games.rwby.art.showdown import first_clash, lit, rank, showdown
from genkit.games.rwby.art.stage import staged
from genkit.games.rwby.model import Hunter

_HERE = Path(__file__).parent
COVERS, SCREEN = ArtSet(_HERE / "covers"), ArtSet(_HERE / "screen")
SKIES = ArtSet(_HERE / "action" / "skies")

_CLEAR_OF_TRIM_AND_SCORES: Box = (76, 24, 217, 166)
_HALF_PANEL: Box = (202, 110, 394, 244)
_NIGHT = "#161a3c"
_THIGH, _LARGEST_ON_CARD, _HEADROOM = 46, 0.66, 40
_NEXT = "¦"
"""Parts the name of a scene from each portrait in it."""


def scene_of(name: str, portraits: Iterable[str]) -> str:
    """What `panorama` takes to put these hunters in a scene."""
    return _NEXT.join(text.replace(_NEXT, " ") for text in (name, *portraits))


def showdown_of(enemy: str, team: Iterable[Hunter]) -> str:
    """What `cover` takes to draw this team against an enemy, or one on a ground: `bear|keep`."""
    return scene_of(enemy, map(portrait_of, team))


def cast_in(of: str) -> tuple[str, list[str]]:
    """The name and the portraits that `scene_of` joined."""
    name, *team = of.split(_NEXT)
    return name, team


@lru_cache(maxsize=16)
def cover(of: str) -> Art:
    name, team = cast_in(of)
    if not team:
        return staged(COVERS.choose("cover", name))
    villain, _, ground = name.partition("|")
    return showdown(villain, ground, team)


def face_off(of: str) -> Art:
    """Takes what a mission's `cover` does."""
    name, team = cast_in(of)
    enemy, _, ground = name.partition("|")
    return first_clash(enemy, ground, team[:1])


def panorama(of: str) -> Art:
    """One of the screen's three panels, which join into one picture. A team stands back to back."""
    name, team = cast_in(of)
    panel, taken = SCREEN.choose("panel", name), list[str]()
    right, left = (
        Group(tuple(lit(actor, panel.data["rim"]) for actor in rank(half, _HALF_PANEL, taken)))
        for half in (team[::2], team[1::2])
    )
    return staged(panel, [right, left._replace(x=panel.width, scale_x=-1)])


@lru_cache(maxsize=64)
def in_action(of: str) -> Art:
    """From the thighs up or more, as large as shows the whole weapon, on a sky of their colour."""
    who, room = figure(of), _CLEAR_OF_TRIM_AND_SCORES
    boxes = {pose: _bounds(action.reach_of(who, pose), _THIGH) for pose in action.poses_for(who)}
    sizes = {pose: min(scale_to_fit(box, room), _LARGEST_ON_CARD) for pose, box in boxes.items()}
    pose = action.own_pose(who, action.roomiest(sizes))
    sky, posed = SKIES[sky_for(who)], action.posed(who, pose)
    parts = (action.rim(posed.figure, "paper", 7), posed.figure)
    hunter = fitted(parts, boxes[pose], room, _LARGEST_ON_CARD)
    hunter = hunter._replace(y=min(hunter.y, _HEADROOM - boxes[pose][1] * hunter.scale_y))
    if all(x > room[0] for x, _ in outline_of(hunter._replace(parts=(posed.trail,)))):
        hunter = hunter._replace(parts=(posed.trail, *parts))  # Part of a trail is only a sliver.
    return framed((sky.part(**dusk(who.colors["current"])), hunter), sky.width, sky.height)


def sky_for(who: Figure) -> str:
    return SKIES.names[len(who.hair + who.outfit + who.ground) % len(SKIES)]


def dusk(color: str) -> Colors:
    own = darkened(color, 0.62)
    return {
        "current": color,
        "sky": mix(own, _NIGHT, 0.5),
        "haze": mix(own, _NIGHT, 0.16),
        "far": mix(own, _NIGHT, 0.62),
        "near": mix(own, _NIGHT, 0.85),
        "tint": mix(own, "#fff6e4", 0.86),
        "glow": mix(own, "#ffffff", 0.7),
    }


def _bounds(reach: Iterable[Point], down_to: float) -> Box:
    left, top, right, bottom = box_round(reach)
    return left, top, right, max(bottom, down_to)
