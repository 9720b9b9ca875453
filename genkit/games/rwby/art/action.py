"""Whole figures in motion: a portrait's head and outfit, on limbs that follow a pose.

A pose in `action/poses` is a stick figure that faces right, with its waist at the origin and a
point at each joint. `data-holds` is the kind of weapon that it suits, `data-hand` the hand on the
grip, and `data-wind` turns the cloth. The weapon may be `data-behind` the body or `data-flip`ped,
and the free hand `data-clenched`. `data-upright` poses are for standees, and `data-footing` is
`air` or `ground`. A limb lies along the x axis, from its joint.
"""

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Group, Point, Shape, around
from genkit.core.seeds import stream
from genkit.games.rwby.art import weapons
from genkit.games.rwby.art.colors import Colors
from genkit.games.rwby.art.figures import ARMS, OUTFITS, TRAITS, Figure
from genkit.games.rwby.art.outlines import moved
from genkit.games.rwby.art.portraits import (
    SPINE,
    arm_colors,
    contour,
    gripped,
    head_of,
    layer,
    tailored,
    weapon_outline,
)

_ACTION = Path(__file__).parent / "action"
POSES, LIMBS, CLOTH = (ArtSet(_ACTION / folder) for folder in ("poses", "limbs", "cloth"))

_SIDES = {"lead": 1, "rear": -1}
_BELT, _CHEST, _CHIN, _SHOULDER = 190, 68, 88, 27
_HIP = (12, 16)
_TURNED = 0.92
"""The chest is drawn from the front, and narrows as it turns towards the foe."""
_SOLE, _FINGERS, _BUTT = 20, 22, 30
_SMALL = 0.8
_TRAIT_WRIST, _TRAIT_TURN = (36, 132), 104
"""Where a trait's hand and forearm lie in its file, and the turn that lays them along x."""


class Posed(NamedTuple):
    """`reach` holds points round the head and weapons, and `floor` is the y of the lower sole."""

    figure: Group
    trail: Group
    reach: tuple[Point, ...]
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
    suited = (pose for pose in POSES.values() if pose.data["holds"] == holds)
    if float(weapon.data.get("size", 1)) < _SMALL:  # The head would hide it.
        suited = (pose for pose in suited if "behind" not in pose.data)
    return [pose.name for pose in suited if ("upright" in pose.data) == is_upright]


def own_pose(who: Figure, *, is_upright: bool = False) -> str:
    rng = stream(f"{who.hair} {who.eyes} {who.mouth}", "pose")
    return rng.choice(poses_for(who, is_upright=is_upright))


def posed(who: Figure, name: str) -> Posed:
    pose, paints = POSES[name], arm_colors(who)
    lean = _heading((0, 0), pose.points["neck"]) + 90
    chin = around(0, 0, _CHIN, lean)
    head = head_of(who, *chin, who.build.head * 0.92, lean * 0.45, lean)

    def on_trunk(*parts: Group) -> Group:
        return Group((Group(parts, -SPINE, -_BELT),), scale_x=_TURNED, turn=lean)

    def outfit(piece: str) -> Group:
        cut = Group(layer(who, OUTFITS, who.outfit, piece))
        return on_trunk(tailored(cut, who.build, is_hitched=True))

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
    crown = 128 if _has_trait(who, "crown") else 96
    reach = [around(*chin, crown, lean * 0.45), (chin[0] - 55, chin[1]), (chin[0] + 50, chin[1])]
    for side in _SIDES:
        x, y = pose.points[f"{side}-hand"]
        reach.append((x + math.copysign(_FINGERS, x), y))
    for weapon in held.values():
        slide = _slide(who, pose)
        reach += moved(((x + slide, y) for x, y in weapon_outline(who.weapon)), weapon)
    floor = max(pose.points[f"{side}-ankle"][1] for side in _SIDES) + _SOLE
    return Posed(Group(parts), pose.part("trail", **who.colors), tuple(reach), floor)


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
    parts = (
        rim(part, color, width)
        if isinstance(part, Group)
        else Shape(part.path, stroke=color, width=width, shading=color != "ink")
        for part in group.parts
        if isinstance(part, Group) or (part.fill and not part.shading)
    )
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
