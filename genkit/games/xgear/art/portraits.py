"""Woodcut busts, put together from the parts in `faces/`.

Every part is drawn in place on one 200 by 220 block, for a sitter who faces right. A file in
`faces/clues` is something that a suspect may be known by, and its `data-place` says where it goes.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from genkit.art.dealer import Dealer
from genkit.art.drawing import Drawing
from genkit.art.sets import ArtSet
from genkit.art.shapes import Art, Group, Point, Shape, framed, lightness, mix, rectangle

WIDTH, HEIGHT = 200, 220

_FACES = Path(__file__).parent / "faces"
HEADS, EYES, BROWS, NOSES, MOUTHS, MARKS, HAIR, HATS, CLOTHES, HANDS, GROUNDS, CLUES = (
    ArtSet(_FACES / folder)
    for folder in (
        "heads", "eyes", "brows", "noses", "mouths", "marks",
        "hair", "hats", "clothes", "hands", "grounds", "clues",
    )
)  # fmt: skip

HAIR_CLUES = {"red-hair": "#d4692c", "black-hair": "ink"}
_SKINS = ("#fae3cb", "#f3d0ac", "#e8bd8f", "#d9a877", "#c58f60", "#b07a4e", "#9c6842", "#8a5a3b")
_SHEEN = "#5c534d"
"""The strands of black hair. White ones would turn it grey on a small portrait."""
_GREY_HAIR = ("paper", "#d5d1ca")
_OTHER_HAIR = ("#6b4c35", "#6b4c35", "#e9d49a")
"""Never to be taken for red or for black."""
_CLOTHS = ("ink", "ink", "ink", "#e2d3b0", "#8a1f1b", "#9a958a")
_YOUNG_MARKS = ("freckles", "mole", "scar", "ruddy", "", "", "")
_KEEPSAKES = ("spectacles", "spectacles", "eyepatch", "hoop-earring", "pencil")

_SUSPECT = "|suspect|"
_RANK = "rank-"
_LINE_UP = (
    (_SKINS[3], "old", _GREY_HAIR[1]),
    (_SKINS[0], "young", _OTHER_HAIR[0]),
    (_SKINS[7], "young", _OTHER_HAIR[0]),
    (_SKINS[2], "lined", _OTHER_HAIR[2]),
    (_SKINS[4], "young", _OTHER_HAIR[0]),
    (_SKINS[6], "old", _GREY_HAIR[0]),
)
"""Skin, age and hair for each rank. Neighbours in skin are far apart in the other two."""
_CASTING = {f"{_RANK}{rank}": looks for rank, looks in enumerate(_LINE_UP)}
_NECK, _NOSE, _MOUTH = (100, 140), (113, 106), (114, 121)
_BELOW_HAT = "M 0 84 L 56 70 L 100 56 L 138 58 L 200 70 L 200 220 L 0 220 Z"
_HEAD_CROP = (28, 8, 144)
_HAND_LIFT = 20
"""A hand is drawn at the block's foot, and raised to show its sleeve."""
_SERVANTS_WEAR = {"apron": "greatcoat", "kerchief": "beret"}
"""On dark skin these would recall an old stereotype, so others take their place."""


class Sitter(NamedTuple):
    """The parts of one bust, by name. `clues` holds what is worn or carried, by its place."""

    head: str
    eyes: str
    brows: str
    nose: str
    mouth: str
    marks: str
    hair: str
    hat: str
    clothes: str
    ground: str
    clues: Mapping[str, str]
    skin: str
    hair_color: str
    cloth: str
    felt: str
    breadth: float
    nose_size: float
    mouth_size: float
    tilt: int
    faces_left: bool


def suspect_of(seed: str, clues: Iterable[str], rank: int | None = None) -> str:
    """What `portrait` takes to draw someone with these clues and with no other.

    Each is a drawing's name, or words that hold one: "Has a big dog" is drawn as `dog`.
    Suspects of different `rank` differ plainly in skin, age or hair.
    """
    known = (*CLUES, *HAIR_CLUES)
    names = (name for clue in clues for name in known if _mentions(clue, name))
    cast = [] if rank is None else [f"{_RANK}{rank % len(_LINE_UP)}"]
    return seed + _SUSPECT + " ".join([*names, *cast])


def _mentions(words: str, name: str) -> bool:
    return re.search(rf"\b{name.replace('-', '.')}(s|ed)?\b", words, re.IGNORECASE) is not None


@lru_cache(maxsize=256)
def sitter(of: str) -> Sitter:
    """Any text is a seed. A clue that has no drawing is left out."""
    seed, is_suspect, listed = of.rpartition(_SUSPECT) if _SUSPECT in of else (of, "", "")
    dealer = Dealer(seed, "xgear portrait")
    rng = dealer.rng
    wanted = listed.split() if is_suspect else _chance_clues(dealer)
    clues = {CLUES[name].data["place"]: name for name in wanted if name in CLUES}
    told_hair = next((HAIR_CLUES[name] for name in wanted if name in HAIR_CLUES), None)

    cast_skin, cast_age, cast_hair = next(
        (_CASTING[name] for name in wanted if name in _CASTING), ("", "", "")
    )

    age = cast_age or rng.choices(("young", "lined", "old"), (6, 2, 2))[0]
    head, eyes, brows, nose, mouth, hat, clothes, ground = (
        dealer.deal(parts).name
        for parts in (HEADS, EYES, BROWS, NOSES, MOUTHS, HATS, CLOTHES, GROUNDS)
    )
    if rng.random() < 0.48 or told_hair or "hat" in clues:
        hat = ""
    while "neck" in CLOTHES[clothes].data and clues.keys() & {"scarf", "trinket"}:
        clothes = dealer.deal(CLOTHES).name
    hair = dealer.deal(HAIR)
    while not _suits(hair, age, has_hat=bool(hat) or "hat" in clues, must_show=bool(told_hair)):
        hair = dealer.deal(HAIR)
    skin = cast_skin or rng.choice(_SKINS)
    if _is_dark(skin):
        hat, clothes = (_SERVANTS_WEAR.get(worn, worn) for worn in (hat, clothes))
        mouth = "warm" if mouth == "laugh" else mouth
    cloth, felt = rng.sample(_CLOTHS, 2)
    marks = rng.choice(_YOUNG_MARKS) if age == "young" else age
    hair_color = told_hair or cast_hair or _hair_color(rng, age, skin, is_suspect=bool(is_suspect))
    # Pale locs look like pipes.
    is_pale = hair_color not in ("ink", _OTHER_HAIR[0])
    return Sitter(
        head=head,
        eyes=eyes,
        brows=brows,
        nose=nose,
        mouth=mouth,
        marks=marks,
        hair="curls" if hair.name == "locs" and is_pale else hair.name,
        hat=hat,
        clothes=clothes,
        ground="plain" if is_suspect else ground,
        clues=clues,
        skin=skin,
        hair_color=hair_color,
        cloth=cloth,
        felt=felt,
        breadth=rng.choice((0.94, 1, 1, 1.06)),
        nose_size=rng.choice((0.88, 1, 1.14)),
        mouth_size=rng.choice((0.84, 0.94, 1.04)),
        tilt=rng.randint(-7, 6),
        faces_left=rng.random() < 0.4,
    )


def _is_dark(skin: str) -> bool:
    return lightness(skin) < 0.65


def _chance_clues(dealer: Dealer) -> list[str]:
    offered = dealer.rng.choice(_KEEPSAKES), dealer.deal(CLUES).name
    return [name for name in offered if dealer.rng.random() < 0.3]


def _suits(style: Drawing, age: str, *, has_hat: bool, must_show: bool) -> bool:
    if has_hat and (style.data.get("hat") == "no" or (must_show and "under-hat" in style.data)):
        return False
    return "age" not in style.data or (style.data["age"] == age and not must_show)


def _hair_color(rng: Random, age: str, skin: str, *, is_suspect: bool) -> str:
    if age == "old" or (age == "lined" and rng.random() < 0.3):
        return rng.choice(_GREY_HAIR)
    if is_suspect:
        return rng.choice(_OTHER_HAIR)
    if _is_dark(skin):
        return "ink"
    return rng.choice((*_OTHER_HAIR, *HAIR_CLUES.values(), "ink"))


@lru_cache(maxsize=256)
def portrait(of: str) -> Art:
    who = sitter(of)
    return framed((GROUNDS[who.ground].part(current="ink"), bust(who)), WIDTH, HEIGHT)


@lru_cache(maxsize=256)
def head(of: str) -> Art:
    """The same bust, cropped square to the head."""
    left, top, side = _HEAD_CROP
    crop = Group((bust(sitter(of)),), -left, -top, clip=rectangle(left, top, side, side))
    return Art((crop,), side, side)


@lru_cache(maxsize=256)
def cut_out(of: str) -> Art:
    """The same bust with no ground, to stand before a scene."""
    return framed((bust(sitter(of)),), WIDTH, HEIGHT)


def head_alone(who: Sitter) -> Group:
    """Upright and facing right, with its chin near the origin, for a body drawn elsewhere."""
    x, y = _NECK
    return Group((bust(who._replace(clothes="", tilt=0, faces_left=False)),), -x, -y)


def bust(who: Sitter) -> Group:
    colors = {
        "current": "ink",
        "skin": who.skin,
        "light": mix(who.skin, "#ffe6cc", 0.17),
        "shade": mix(who.skin, "#6b3420", 0.26),
        "blush": mix(who.skin, "#b8402f", 0.18),
        "hair": who.hair_color,
        "strand": _line_on(who.hair_color),
        "cloth": who.cloth,
        "fold": _line_on(who.cloth),
        "felt": who.felt,
        "crease": _line_on(who.felt),
    }

    def drawn(parts: ArtSet, name: str, piece: str = "") -> tuple[Group, ...]:
        return (parts[name].part(piece, **colors),) if name else ()

    def clues(*places: str) -> tuple[Group, ...]:
        return tuple(part for at in places for part in drawn(CLUES, who.clues.get(at, "")))

    hat = clues("hat") or drawn(HATS, who.hat)

    def hair(piece: str) -> Group:
        group = _hair(who.hair, piece, who.hair_color)
        return Group((group,), clip=_BELOW_HAT) if hat else group

    face = (
        *drawn(HEADS, who.head, "face"),
        *drawn(MARKS, who.marks),
        *drawn(EYES, who.eyes),
        _sized(drawn(MOUTHS, who.mouth), _MOUTH, who.mouth_size),
        _sized(drawn(NOSES, who.nose), _NOSE, who.nose_size),
        *drawn(BROWS, who.brows),
        *clues("eyes"),
        hair("front"),
        *hat,
        *clues("ear", "mouth"),
    )
    body = (
        *(drawn(HEADS, who.head, "neck") if who.clothes else ()),
        *(clues("coat") or drawn(CLOTHES, who.clothes)),
        *clues("trinket", "scarf"),
    )
    is_hand_bare = "snack" in who.clues and "hand" not in who.clues
    hand = (*clues("hand", "snack"), *drawn(HANDS, "bare" if is_hand_bare else ""))
    # A pet would hide a load, so that changes shoulders unless an instrument is on the other.
    is_load_moved = "pet" in who.clues and "music" not in who.clues
    parts = (
        Group(clues("load"), WIDTH, 0, -1) if is_load_moved else Group(clues("load")),
        *clues("music"),
        _about_neck((hair("back"),), who.breadth, who.tilt),
        _about_neck(body, who.breadth, 0),
        _about_neck(face, who.breadth, who.tilt),
        *clues("pet"),
        *drawn(HANDS, "forearm" if hand else ""),
        Group(hand, y=-_HAND_LIFT),
    )
    return Group(parts, x=WIDTH, scale_x=-1) if who.faces_left else Group(parts)


def _about_neck(parts: tuple[Group, ...], breadth: float, tilt: int) -> Group:
    x, y = _NECK
    return Group((Group(parts, -x, -y),), x, y, scale_x=breadth, turn=tilt)


def _sized(parts: tuple[Group, ...], centre: Point, size: float) -> Group:
    x, y = centre
    return Group(parts, x * (1 - size), y * (1 - size), size, size)


def _line_on(color: str) -> str:
    """White gouges in a dark mass, and ink lines on a pale one."""
    is_dark = color == "ink" or (color.startswith("#") and lightness(color) < 0.3)
    return "paper" if is_dark else "ink"


@lru_cache(maxsize=256)
def _hair(name: str, piece: str, color: str) -> Group:
    if color == "ink":
        return _kept_black(HAIR[name].part(piece, current="ink", hair=color, strand=_SHEEN))
    return HAIR[name].part(piece, current="ink", hair=color, strand=_line_on(color))


def _kept_black(group: Group) -> Group:
    """Black hair may be a clue, so it stays black in line art, and its gouges white."""

    def kept(shape: Shape) -> Shape:
        if shape.fill in ("paper", _SHEEN):
            return shape._replace(solid=False, stroke=shape.fill, width=0.1)
        return shape._replace(solid=(shape.fill or shape.stroke) == "ink")

    parts = (kept(part) if isinstance(part, Shape) else _kept_black(part) for part in group.parts)
    return group._replace(parts=tuple(parts))
