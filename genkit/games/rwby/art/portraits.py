"""Half-figures, put together from the parts in `faces/`.

A body's parts lie in place on a 200 by 220 field. A head's are drawn larger, on a field of their
own. Every arm is drawn on the left, and reflected to make the other. A file in `faces/traits` holds
a group for each layer that the trait adds to or replaces.
"""

import math
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Point, Shape, framed, rectangle, warped
from genkit.games.rwby.art.colors import Colors
from genkit.games.rwby.art.costumes import COSTUMES
from genkit.games.rwby.art.figures import (
    ARMS,
    BROWS,
    EYES,
    GEAR,
    GROUNDS,
    HAIR,
    HEADS,
    MARKS,
    MOUTHS,
    NOSES,
    OUTFITS,
    TRAITS,
    Build,
    Figure,
    Stance,
    figure,
)
from genkit.games.rwby.art.outlines import moved, outline_of

WIDTH, HEIGHT = 200, 220

SPINE, _SHOULDER, _WAIST, _DROP = 98, 32, 170, 7
_CHEST, _BELLY, _BELT = 128, 176, 196
_CHIN, _CHIN_HEIGHT = (100, 140), 101
_FACE, _FACE_RADIUS = (100, 70), 36
_HANGING = 0.46
"""The size at which a weight on a chain clears the foot of the field."""
_HEAD_CROP = (43, 9, 114)


@lru_cache(maxsize=256)
def portrait(of: str) -> Art:
    who = figure(of)
    parts = (GROUNDS[who.ground].part(**who.colors), half_figure(who, is_armed=True))
    return framed(parts, WIDTH, HEIGHT)


@lru_cache(maxsize=256)
def head(of: str) -> Art:
    """The same figure without its weapon, cropped square to the head."""
    left, top, side = _HEAD_CROP
    who = figure(of)
    if who.trait and "loose" in TRAITS[who.trait].data:  # The crop would leave a scrap of it.
        who = who._replace(trait="")
    whole = half_figure(who, is_armed=False)
    return Art((Group((whole,), -left, -top, clip=rectangle(left, top, side, side)),), side, side)


class Head(NamedTuple):
    """The layers of a head, from back to front, about the chin. `bare` has no features."""

    behind: Group
    neck: Group
    bare: Group
    face: Group


def layer(who: Figure, parts: ArtSet, name: str, piece: str = "") -> tuple[Group, ...]:
    """One piece of one of the figure's drawings in its colours, if it has such a piece."""
    is_there = name and parts[name].has(piece)
    return (parts[name].part(piece, **who.colors),) if is_there else ()


def clothes(who: Figure, piece: str) -> Group:
    """One layer of the outfit, with what a costume adds to its front."""
    added = layer(who, COSTUMES, who.costume, "chest") if piece == "front" else ()
    return Group((*layer(who, OUTFITS, who.outfit, piece), *added))


def head_of(who: Figure, x: float, y: float, size: float, tilt: float, lean: float = 0) -> Head:
    """With its chin at a point, on a neck that leans with the body."""
    drawn = partial(layer, who)

    def on_chin(*parts: Group, turn: float = tilt) -> Group:
        centred = Group(parts, -_CHIN[0], -_CHIN[1])
        return Group((centred,), x, y, size * who.face_width, size, turn)

    def hair(piece: str) -> tuple[Group, ...]:
        brim = COSTUMES[who.costume].data.get("brim") if who.costume else None
        locks = drawn(HAIR, who.hair, piece)
        return (Group(locks, clip=rectangle(0, float(brim), WIDTH, HEIGHT)),) if brim else locks

    skull = drawn(HEADS, who.head, "face")
    features = (
        *drawn(MARKS, who.marks),
        Group((*drawn(EYES, who.eyes), *drawn(BROWS, who.brows)), y=who.eye_drop),
        *drawn(NOSES, who.nose),
        *drawn(MOUTHS, who.mouth),
    )
    crown = (
        *hair("front"),
        *drawn(COSTUMES, who.costume, "hat"),
        *drawn(GEAR, who.gear),
        *drawn(TRAITS, who.trait, "crown"),
    )
    return Head(
        on_chin(*drawn(TRAITS, who.trait, "behind-head"), *hair("back")),
        on_chin(*drawn(HEADS, who.head, "neck"), turn=lean),
        on_chin(*skull, *crown),
        on_chin(*skull, *features, *crown),
    )


def half_figure(who: Figure, *, is_armed: bool) -> Group:
    def outfit(piece: str) -> Group:
        return tailored(clothes(who, piece), who.build)

    head = head_of(who, SPINE, _CHIN_HEIGHT, who.build.head, who.tilt)
    free_arm, free_hand = _arm(who, who.free_arm if is_armed else "at-side", is_free=True)
    weapon_arm, weapon_hand = _arm(who, who.weapon_arm if is_armed else "at-side", is_free=False)
    body = (
        outfit("back"),
        *layer(who, TRAITS, who.trait, "back"),
        head.behind,
        head.neck,
        outfit("front"),
        free_arm,
        weapon_arm,
        outfit("over"),
        *layer(who, TRAITS, who.trait, "over"),
    )
    ring = contour(Group((*body, head.bare)), "ink")
    parts = (ring, *body, head.face, free_hand, weapon_hand)
    posed = _standing(parts, who.stance if is_armed else Stance(0))
    return Group((posed,), x=WIDTH, scale_x=-1) if who.faces_left else posed


def _standing(parts: tuple[Group, ...], stance: Stance) -> Group:
    """Turned about the waist, with the foot of the body still below the field."""
    lean, size, aside = stance
    waist = _WAIST + _DROP + (HEIGHT - _WAIST) * (1 - size)
    return Group((Group(parts, -SPINE, -_WAIST),), WIDTH / 2 - aside, waist, size, size, lean)


def tailored(group: Group, build: Build, *, is_hitched: bool = False) -> Group:
    """Let out to fit the build. Hitched, its hem is raised to clear the legs."""
    parts = (
        tailored(part, build, is_hitched=is_hitched)
        if isinstance(part, Group)
        else part._replace(path=_let_out(part.path, build, is_hitched))
        for part in group.parts
    )
    return group._replace(
        parts=tuple(parts), clip=group.clip and _let_out(group.clip, build, is_hitched)
    )


@lru_cache(maxsize=2048)
def _let_out(path: str, build: Build, is_hitched: bool) -> str:
    def move(x: float, y: float) -> Point:
        lowness = min(max((y - _CHEST) / (_BELLY - _CHEST), 0), 1)
        breadth = build.shoulders + (build.waist - build.shoulders) * lowness
        # A cape's hem moves only as far as the body beneath it does.
        within_body = min(max(x - SPINE, -_SHOULDER), _SHOULDER)
        if is_hitched and y > _BELT:
            y = round(_BELT + (y - _BELT) * 0.4)
        return round(x + within_body * (breadth - 1)), y

    return warped(path, move)


@lru_cache(maxsize=4096)
def contour(group: Group, color: str) -> Group:
    """Every outlined shape again with a bolder line. Laid beneath, it rings the whole group."""
    inner = (contour(part, color) for part in group.parts if isinstance(part, Group))
    by_width: dict[float, list[str]] = {}
    for part in group.parts:
        if isinstance(part, Shape) and part.fill and part.stroke:
            by_width.setdefault(part.width, []).append(part.path)
    lines = (
        Shape(" ".join(paths), stroke=color, width=width + 2.2, shading=color == "paper")
        for width, paths in by_width.items()
    )
    return group._replace(parts=(*(part for part in inner if part.parts), *lines))


def arm_colors(who: Figure) -> Colors:
    """The figure's colours, with those of its outfit's sleeve and forearm."""
    cut = OUTFITS[who.outfit].data
    return who.colors | {
        "sleeve": who.colors[cut["sleeve"]],
        "sleeve_shade": who.colors[cut["sleeve"] + "_shade"],
        "forearm": who.colors[cut["forearm"]],
    }


def _arm(who: Figure, pose: str, *, is_free: bool) -> tuple[Group, Group]:
    """The arm, and apart from it the hand with what it holds, which goes in front of all."""
    drawing, colors = ARMS[pose], arm_colors(who)
    if pose == "open":
        colors["forearm"] = colors["skin"]
    arm = [drawing.part("arm", **colors)]
    hand = [drawing.part("hand", **colors)] if drawing.has("hand") else []
    if pose == "open" and who.trait:
        trait = TRAITS[who.trait]
        arm.append(trait.part("arm", **colors))
        hand = [trait.part("hand", **colors)] if trait.has("hand") else hand
    if is_free and who.trait:
        hand.append(TRAITS[who.trait].part("leg", **colors))
    front = [_on_side(tuple(hand), who.build, is_free=is_free)]
    if "grip" in drawing.points:
        prop = Group(layer(who, COSTUMES, who.costume, "prop"), *drawing.points["grip"])
        held = (
            _on_side((prop,), who.build, is_free=is_free)
            if prop.parts
            else held_weapon(who, pose, is_free=is_free)
        )
        front = [held]
        if prop.parts or who.weapon.data.get("hold") != "worn":
            turn = float(drawing.data["turn"])
            fist = Group((ARMS["fist"].part(**colors),), *drawing.points["grip"], turn=turn)
            front = [contour(held, "paper"), held, _on_side((fist,), who.build, is_free=is_free)]
    return _on_side(tuple(arm), who.build, is_free=is_free), Group(tuple(front))


def _on_side(parts: tuple[Group, ...], build: Build, *, is_free: bool) -> Group:
    outwards = (build.shoulders - 1) * _SHOULDER
    return Group(parts, -outwards) if is_free else Group(parts, 2 * SPINE + outwards, scale_x=-1)


def held_weapon(who: Figure, pose: str, *, is_free: bool) -> Group:
    """The weapon with its grip in the hand, fitted to the field and clear of the face."""
    hand, slide = _fitted_hand(who.weapon, pose, who.build, who.stance, is_free)
    slid = Group((gripped(who.weapon, current=who.colors["current"]),), -slide)
    return _on_side((hand._replace(parts=(slid,)),), who.build, is_free=is_free)


def gripped(weapon: Drawing, **colors: str) -> Group:
    grip_x, grip_y = weapon.points["grip"]
    return Group((weapon.part("held" if weapon.has("held") else "", **colors),), -grip_x, -grip_y)


@lru_cache(maxsize=8192)
def _fitted_hand(
    weapon: Drawing, pose: str, build: Build, stance: Stance, is_free: bool
) -> tuple[Group, float]:
    """An empty group at the first size and angle that fit, and how far up the haft it grips."""
    arm, outline = ARMS[pose], weapon_outline(weapon)
    largest, turn = float(weapon.data.get("size", 0.86)), float(arm.data["turn"])
    if "hangs" in weapon.data:
        return Group((), *arm.points["grip"], _HANGING, _HANGING, 90), 0
    slide = float(weapon.data.get("slide", 0))
    side = _on_side((), build, is_free=is_free)
    swings = (0,) if weapon.data.get("hold") == "worn" else (0, -7, 7, -14, 14)
    for shrink, flip, swing in product((1, 0.9, 0.8, 0.7, 0.6, 0.5), (1, -1), swings):
        size = largest * shrink
        hand = Group((), *arm.points["grip"], size, size * flip, turn + swing)
        slid = ((x - slide, y) for x, y in outline)
        if are_clear(moved(moved(slid, hand), side), stance):
            break
    return hand, slide


@lru_cache(maxsize=256)
def weapon_outline(weapon: Drawing) -> tuple[Point, ...]:
    """The farthest from the grip come first, being the likeliest to be in the way."""
    return tuple(sorted(set(outline_of(gripped(weapon))), key=lambda point: -math.hypot(*point)))


def are_clear(points: Iterable[Point], stance: Stance) -> bool:
    """Only the foot of the field may cut a weapon off."""
    body = _standing((), stance)
    cos, sin = math.cos(math.radians(stance.lean)), math.sin(math.radians(stance.lean))
    for x, y in points:
        across, down = (x - SPINE) * stance.size, (y - _WAIST) * stance.size
        left, top = body.x + across * cos - down * sin, body.y + across * sin + down * cos
        if not (1 < left < WIDTH - 1 and top > 1) or math.dist((x, y), _FACE) < _FACE_RADIUS:
            return False
    return True
