"""Whole figures in motion: a portrait's head and outfit, on limbs that follow a pose.

A pose in `action/poses` is a stick figure that faces right, with its waist at the origin and a
point at each joint. `data-holds` is the kind of weapon that it suits, `data-hand` the hand on the
grip, and `data-wind` turns the cloth. The weapon may be `data-behind` the body or `data-flip`ped,
and the free hand `data-clenched`. `data-upright` poses are for standees, and `data-footing` is
`air` or `ground`. A limb lies along the x axis, from its joint.
"""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Group, Point, Shape, around
from genkit.core.seeds import stream
from genkit.games.rwby.art import weapons
from genkit.games.rwby.art.colors import Colors
from genkit.games.rwby.art.figures import ARMS, OUTFITS, TRAITS, Figure
from genkit.games.rwby.art.outlines import Box, box_round, moved, outline_of
from genkit.games.rwby.art.portraits import (
    SPINE,
    arm_colors,
    clothes,
    contour,
    gripped,
    head_of,
    layer,
    tailored,
)

_ACTION = Path(__file__).parent / "action"
POSES, LIMBS, CLOTH = (ArtSet(_ACTION / folder) for folder in ("poses", "limbs", "cloth"))

_SIDES = {"lead": 1, "rear": -1}
_BELT, _CHEST, _CHIN, _SHOULDER = 190, 68, 88, 27
_HIP = (12, 16)
_TURNED = 0.92
"""The chest is drawn from the front, and narrows as it turns towards the foe."""
_SOLE, _FINGERS, _BUTT = 20, 22, 30
_NEARLY = 0.88
_TRAIT_WRIST, _TRAIT_TURN = (36, 132), 104
"""Where a trait's hand and forearm lie in its file, and the turn that lays them along x."""


class Posed(NamedTuple):
    """`floor` is the y of the lower sole."""

    figure: Group
    trail: Group
    floor: float


def poses_for(who: Figure, *, is_upright: bool = False) -> list[str]:
    """Those that suit the weapon, and leave a hand free if a Faunus trait shows on it."""
    weapon, has_free_hand = who.weapon, _has_trait(who, "hand")
    if weapon.data.get("hold") == "worn":
        holds = "worn"
    elif weapon.name in weapons.RANGED:
        holds = "gun" if has_free_hand or {"size", "pose"} & {*weapon.data} else "rifle"
    else:
        holds = "haft" if "slide" in weapon.data and not has_free_hand else "blade"
    # Most weapons seem to run through a head that they pass behind.
    clear = (pose for pose in POSES.values() if "behind" not in pose.data)
    suited = (pose for pose in clear if pose.data["holds"] == holds)
    return [pose.name for pose in suited if ("upright" in pose.data) == is_upright]


def own_pose(who: Figure, among: Sequence[str] = ()) -> str:
    rng = stream(f"{who.hair} {who.eyes} {who.mouth}", "pose")
    return rng.choice(among or poses_for(who))


def roomiest(sizes: Mapping[str, float]) -> list[str]:
    """Given the size at which each pose fits a room, those nearly as large as the best."""
    least = max(sizes.values()) * _NEARLY
    return [pose for pose, size in sizes.items() if size >= least]


def posed(who: Figure, name: str) -> Posed:
    pose, paints = POSES[name], arm_colors(who)
    lean = _trunk(pose).turn
    chin = around(0, 0, _CHIN, lean)
    head = head_of(who, *chin, who.build.head * 0.92, lean * 0.45, lean)

    def on_trunk(*parts: Group) -> Group:
        return _trunk(pose)._replace(parts=(Group(parts, -SPINE, -_BELT),))

    def outfit(piece: str) -> Group:
        return on_trunk(tailored(clothes(who, piece), who.build, is_hitched=True))

    held = {side: _held(who, pose, side) for side in _armed_sides(who, pose)}
    arms = [_arm(who, pose, side, lean, paints) for side in _SIDES]
    in_hand = Group(tuple(held.values()))
    is_behind = "behind" in pose.data
    back = Group((*_cloth(who, pose), on_trunk(*layer(who, TRAITS, who.trait, "back"))))
    trunk = Group((head.behind, head.neck, outfit("front")))
    parts = (
        contour(Group((back, trunk, head.bare)), "ink"),
        back,
        *([in_hand] if is_behind else []),
        *(_leg(who, pose, side) for side in reversed(_SIDES)),
        arms[0],
        trunk,
        arms[1],
        outfit("over"),
        head.face,
        *([] if is_behind else [in_hand]),
        *(_hand(who, pose, side, is_armed=side in held) for side in _SIDES),
    )
    return Posed(Group(parts), pose.part("trail", **who.colors), floor_of(name))


def floor_of(name: str) -> float:
    return max(POSES[name].points[f"{side}-ankle"][1] for side in _SIDES) + _SOLE


def bounds_of(who: Figure, name: str) -> Box:
    """Round all of a figure in that pose, with its cloth and feet, without drawing it."""
    pose = POSES[name]
    points = list(reach_of(who, name))
    for side, joint in product(_SIDES, ("knee", "ankle", "toe")):
        x, y = pose.points[f"{side}-{joint}"]
        points += [(x - _SOLE, y), (x + _SOLE, y), (x, y + _SOLE)]
    for cloth in _cloth(who, pose):
        points += moved(_corners(Group(cloth.parts)), cloth)
    for back in layer(who, TRAITS, who.trait, "back"):
        points += moved(((x - SPINE, y - _BELT) for x, y in _corners(back)), _trunk(pose))
    return box_round(points)


@lru_cache(maxsize=128)
def _corners(part: Group) -> tuple[Point, ...]:
    """Its outermost points in eight directions."""
    points = set(outline_of(part))
    ways = (itemgetter(0), itemgetter(1), sum, lambda point: point[0] - point[1])
    return tuple(end(points, key=way) for way in ways for end in (min, max))


def _trunk(pose: Drawing) -> Group:
    """An empty group, turned as the body leans."""
    return Group((), scale_x=_TURNED, turn=_heading((0, 0), pose.points["neck"]) + 90)


def reach_of(who: Figure, name: str) -> tuple[Point, ...]:
    """Points round the head, arms and weapons."""
    pose = POSES[name]
    lean = _trunk(pose).turn
    chin = around(0, 0, _CHIN, lean)
    crown = 128 if _has_trait(who, "crown") else 108 if who.costume else 96
    reach = [around(*chin, crown, lean * 0.45), (chin[0] - 55, chin[1]), (chin[0] + 50, chin[1])]
    for side, joint in product(_SIDES, ("elbow", "hand")):
        x, y = pose.points[f"{side}-{joint}"]
        reach.append((x + math.copysign(_FINGERS, x), y))
    for side in _armed_sides(who, pose):
        slide, weapon = _slide(who, pose), _held(who, pose, side)
        reach += moved(((x + slide, y) for x, y in _corners(gripped(who.weapon))), weapon)
    return tuple(reach)


def _has_trait(who: Figure, piece: str) -> bool:
    return bool(layer(who, TRAITS, who.trait, piece))


def _heading(start: Point, end: Point) -> float:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), 1)


def _bone(name: str, start: Point, end: Point, girth: float, colors: Colors) -> Group:
    limb = LIMBS[name]
    stretch = round(math.dist(start, end) / float(limb.data["length"]), 2)
    return Group((limb.part(**colors),), *start, stretch, girth, _heading(start, end))


@lru_cache(maxsize=1024)
def rim(group: Group, color: str, width: float) -> Group:
    """Every filled shape as a line. Laid beneath, it rings the group and hides its joints."""
    inner = (rim(part, color, width) for part in group.parts if isinstance(part, Group))
    parts: list[Shape | Group] = [part for part in inner if part.parts]
    shapes = (part for part in group.parts if isinstance(part, Shape))
    if path := " ".join(shape.path for shape in shapes if shape.fill and not shape.shading):
        parts.append(Shape(path, stroke=color, width=width, shading=color != "ink"))
    return group._replace(parts=tuple(parts))


def _jointed(*bones: Group) -> Group:
    return Group((rim(Group(bones), "ink", 4), *bones))


def _leg(who: Figure, pose: Drawing, side: str) -> Group:
    knee, ankle, toe = (pose.points[f"{side}-{joint}"] for joint in ("knee", "ankle", "toe"))
    hip = (_SIDES[side] * _HIP[0] * who.build.waist, _HIP[1])
    girth = round(0.55 + who.build.waist * 0.42, 2)
    foot = LIMBS["foot"].part("hoof" if _has_trait(who, "leg") else "boot", **who.colors)
    return _jointed(
        _bone("thigh", hip, knee, girth, who.colors),
        _bone("shin", knee, ankle, min(girth, 1.1), who.colors),
        Group((foot,), *ankle, turn=_heading(ankle, toe)),
    )


def _arm(who: Figure, pose: Drawing, side: str, lean: float, colors: Colors) -> Group:
    elbow, hand = pose.points[f"{side}-elbow"], pose.points[f"{side}-hand"]
    outwards = _SIDES[side] * _SHOULDER * who.build.shoulders
    shoulder = around(*around(0, 0, _CHEST, lean), outwards, lean + 90)
    girth = round(0.35 + who.build.shoulders * 0.65, 2)
    arm = _jointed(
        _bone("upper-arm", shoulder, elbow, girth, colors),
        _bone("forearm", elbow, hand, girth, colors),
    )
    return Group((arm, _trait_at_wrist(who, "arm", elbow, hand)))


def _trait_at_wrist(who: Figure, piece: str, elbow: Point, hand: Point) -> Group:
    drawn = Group(layer(who, TRAITS, who.trait, piece), -_TRAIT_WRIST[0], -_TRAIT_WRIST[1])
    return Group((drawn,), *hand, turn=_heading(elbow, hand) + _TRAIT_TURN)


def _armed_sides(who: Figure, pose: Drawing) -> list[str]:
    if "pair" in who.weapon.data and not _has_trait(who, "hand"):
        return [side for side in _SIDES if f"{side}-aim" in pose.points]
    return [pose.data["hand"]] if "hand" in pose.data else []


def _aim(pose: Drawing, side: str) -> float:
    return _heading(pose.points[f"{side}-hand"], pose.points[f"{side}-aim"])


def _slide(who: Figure, pose: Drawing) -> float:
    """Of two hands on a haft, the hindmost is near its butt."""
    return max(who.weapon.points["grip"][0] - _BUTT, 0) if pose.data["holds"] == "haft" else 0


def _held(who: Figure, pose: Drawing, side: str) -> Group:
    weapon = who.weapon
    size = float(weapon.data.get("size", 0.86)) * (1.2 if "slide" in weapon.data else 1.05)
    is_aimed_bow = "pose" in weapon.data and "upright" not in pose.data
    turn = _aim(pose, side) + (90 if is_aimed_bow else 0)  # A bow is drawn shooting upwards.
    if "hangs" in weapon.data:  # A weight on a chain swings low, or is still.
        swing = 0 if "upright" in pose.data else math.copysign(62, pose.points[f"{side}-hand"][0])
        size, turn = size * 0.7, 90 - swing
    across = -size if "flip" in pose.data else size
    slid = Group((gripped(weapon, current=who.colors["current"]),), _slide(who, pose))
    return Group((slid,), *pose.points[f"{side}-hand"], size, across, turn)


def _hand(who: Figure, pose: Drawing, side: str, *, is_armed: bool) -> Group:
    elbow, hand = pose.points[f"{side}-elbow"], pose.points[f"{side}-hand"]
    holds, fist = pose.data["holds"], (ARMS["fist"].part(**who.colors),)
    if is_armed:
        is_worn = who.weapon.data.get("hold") == "worn"
        return Group(() if is_worn else fist, *hand, turn=_aim(pose, side))
    if holds in ("haft", "rifle"):
        return Group(fist, *hand, turn=_aim(pose, pose.data["hand"]))
    if _has_trait(who, "hand"):
        return _trait_at_wrist(who, "hand", elbow, hand)
    if "clenched" in pose.data:
        return Group(fist, *hand, turn=_heading(elbow, hand) - 90)
    spread = (LIMBS["open-hand"].part(**who.colors),)
    return Group(spread, *hand, scale_y=_SIDES[side], turn=_heading(elbow, hand))


def _cloth(who: Figure, pose: Drawing) -> list[Group]:
    anchors = {"neck": pose.points["neck"], "waist": (0, 0)}
    flowing = (CLOTH[name] for name in OUTFITS[who.outfit].data["flows"].split())
    wind = float(pose.data["wind"])
    return [
        Group((cloth.part(**who.colors),), *anchors[cloth.data["hangs"]], 0.86, 0.86, wind)
        for cloth in flowing
    ]
