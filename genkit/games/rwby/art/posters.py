"""The large pictures: covers, the screen, and a hunter on a card or a standee."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, darkened, mix, rectangle
from genkit.games.rwby.art import action, enemies
from genkit.games.rwby.art.colors import Colors
from genkit.games.rwby.art.figures import Figure, figure, portrait_of
from genkit.games.rwby.art.stage import on_mark, staged
from genkit.games.rwby.model import Hunter

_HERE = Path(__file__).parent
COVERS, SCREEN = ArtSet(_HERE / "covers"), ArtSet(_HERE / "screen")
SHOWDOWNS = ArtSet(_HERE / "showdowns")
"""Each is the lair of the enemies in its `data-foes`, and the forest of all others."""
SKIES = ArtSet(_HERE / "action" / "skies")

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_CLEAR_OF_TRIM_AND_SCORES: Box = (62, 24, 222, 166)
_NIGHT = "#161a3c"
_THIGH, _LARGEST_ON_CARD, _HEADROOM = 46, 0.66, 40
_STANDEE_WIDTH, _STANDEE_HEIGHT = 110, 180
_WHOLE_WIDTH, _WHOLE_HEIGHT = 240, 220
_NEXT = "¦"
"""Parts the name of a scene from each portrait in it."""


def scene_of(name: str, portraits: Iterable[str]) -> str:
    """What `panorama` takes to put these hunters in a scene."""
    return _NEXT.join(text.replace(_NEXT, " ") for text in (name, *portraits))


def showdown_of(enemy: str, team: Iterable[Hunter]) -> str:
    """What `cover` takes to draw this team with an enemy looming over it."""
    return scene_of(enemy, map(portrait_of, team))


@lru_cache(maxsize=16)
def cover(of: str) -> Art:
    name, *team = of.split(_NEXT)
    if not team:
        return staged(COVERS.choose("cover", name))
    lairs = (lair for lair in SHOWDOWNS.values() if name in lair.data["foes"].split())
    lair = next(lairs, SHOWDOWNS["forest"])
    size, turn = map(float, lair.data["boss"].split())
    return staged(lair, team, [on_mark(lair, "boss", enemies.looming(name), size, turn)])


def panorama(of: str) -> Art:
    """One of the screen's three panels, which join into one picture."""
    name, *team = of.split(_NEXT)
    return staged(SCREEN.choose("panel", name), team)


@lru_cache(maxsize=64)
def in_action(of: str) -> Art:
    """From the thighs up or more, as large as shows the whole weapon, on a sky of their colour."""
    who = figure(of)
    sky, posed = _sky(who), action.posed(who, action.own_pose(who))
    lit = (posed.trail, action.rim(posed.figure, "paper", 7), posed.figure)
    bounds = _bounds(posed, _THIGH)
    hunter = _fitted(lit, bounds, _CLEAR_OF_TRIM_AND_SCORES, _LARGEST_ON_CARD)
    hunter = hunter._replace(y=min(hunter.y, _HEADROOM - bounds[1] * hunter.scale_y))
    return _framed((SKIES[sky].part(**_dusk(who)), hunter), SKIES[sky].width, SKIES[sky].height)


@lru_cache(maxsize=64)
def standee(of: str) -> Art:
    """Head to foot, in a pose narrow enough for one square of a map."""
    who = figure(of)
    posed = action.posed(who, action.own_pose(who, is_upright=True))
    lit = (action.rim(posed.figure, "paper", 9), posed.figure)
    room = (5, 6, _STANDEE_WIDTH - 5, _STANDEE_HEIGHT - 4)
    sky = Group((SKIES[_sky(who)].part(**_dusk(who)),), -92, 0, 1.06, 1.06)
    hunter = _fitted(lit, _bounds(posed, posed.floor), room)
    return _framed((sky, hunter), _STANDEE_WIDTH, _STANDEE_HEIGHT)


@lru_cache(maxsize=64)
def hunter(of: str) -> Art:
    """The whole figure in action, with nothing behind it."""
    who = figure(of)
    posed = action.posed(who, action.own_pose(who))
    left, top, right, bottom = _bounds(posed, posed.floor + 16)
    whole = (min(left, -205), top, max(right, 150), bottom)
    fitted = _fitted((posed.figure,), whole, (4, 4, _WHOLE_WIDTH - 4, _WHOLE_HEIGHT - 4))
    return _framed((fitted,), _WHOLE_WIDTH, _WHOLE_HEIGHT)


def _sky(who: Figure) -> str:
    return SKIES.names[len(who.hair + who.outfit + who.ground) % len(SKIES)]


def _dusk(who: Figure) -> Colors:
    own = darkened(who.colors["current"], 0.62)
    return who.colors | {
        "sky": mix(own, _NIGHT, 0.5),
        "haze": mix(own, _NIGHT, 0.16),
        "far": mix(own, _NIGHT, 0.62),
        "near": mix(own, _NIGHT, 0.85),
        "tint": mix(own, "#fff6e4", 0.86),
        "glow": mix(own, "#ffffff", 0.7),
    }


def _bounds(posed: action.Posed, down_to: float) -> Box:
    across, down = zip(*posed.reach, strict=True)
    return min(across), min(down), max(across), max(*down, down_to)


def _fitted(parts: tuple[Group, ...], bounds: Box, room: Box, largest: float = 1) -> Group:
    """With the bounds in the middle of the room's foot."""
    left, top, right, bottom = bounds
    size = min((room[2] - room[0]) / (right - left), (room[3] - room[1]) / (bottom - top), largest)
    size = round(size, 3)
    x = (room[0] + room[2] - (left + right) * size) / 2
    return Group(parts, round(x, 1), round(room[3] - bottom * size, 1), size, size)


def _framed(parts: tuple[Group, ...], width: float, height: float) -> Art:
    return Art((Group(parts, clip=rectangle(0, 0, width, height)),), width, height)
