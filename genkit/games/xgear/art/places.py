"""An adventure's pictures: its spots, the scene of its crime, its finale and its clues.

Each of ours has a plate of its own. For a pack's, something stands before a street in one colour.
"""

from functools import lru_cache

from genkit.art.drawing import Drawing
from genkit.art.shapes import (
    Art,
    Group,
    Shape,
    ellipse,
    framed,
    lightness,
    line,
    mix,
    overlaid,
    rectangle,
)
from genkit.core.errors import squash
from genkit.games.xgear.art import portraits, things
from genkit.games.xgear.art.city.landmarks import landmark_for
from genkit.games.xgear.art.covers import loot
from genkit.games.xgear.art.folders import (
    BOSSES,
    CHASES,
    CLUES,
    COVERS,
    ITEMS,
    MENDINGS,
    SCENES,
    SITES,
    STREETS,
    VIEWS,
)
from genkit.games.xgear.art.plates import plate

Inks = tuple[str, str]
"""The darkest and the lightest colour of a backdrop."""

_DISTRICT_INKS = {
    "winesot": ("#8a3418", "#ffe2b4"),
    "rainedge": ("#27506a", "#e2f1f2"),
    "darksoul": ("#4d3068", "#eee2f5"),
    "legion": ("#38552f", "#eef3d6"),
    "chancellery": ("#7d5410", "#fff0be"),
}
_DAY_INKS = tuple(_DISTRICT_INKS.values())
_LAIR_INKS = ("#1c0d0c", "#e2683e")
_CHASE_INKS = ("#16283a", "#a9cbe0")
_THEME_LIGHTNESS = {"ink": 0.0, "current": 0.0, "accent": 0.25, "paper": 1.0}
_WIDTH, _HEIGHT = 300, 180
_FLOOR = 150


def _props(drawing: Drawing, **colors: str) -> list[Group]:
    """The items that `data-props` stands in front of a drawing, each as `NAME X Y SIZE`."""
    listed = (prop.split() for prop in drawing.data.get("props", "").split(",") if prop)
    return [
        ITEMS[name].fitted(float(x), float(y), float(size), float(size), **colors)
        for name, x, y, size in listed
    ]


def _shade(color: str | None, inks: Inks) -> str | None:
    if color is None:
        return None
    light = lightness(color) if color.startswith("#") else _THEME_LIGHTNESS.get(color, 0.85)
    return mix(*inks, round(light**1.6, 2))


def _toned(part: Shape | Group, inks: Inks) -> Shape | Group:
    if isinstance(part, Group):
        return part._replace(parts=tuple(_toned(each, inks) for each in part.parts))
    fill, stroke = _shade(part.fill, inks), _shade(part.stroke, inks)
    # As line art, a backdrop would tangle with what stands before it.
    return part._replace(fill=fill, stroke=stroke, solid=False, shading=True)


def _hatching(color: str) -> Shape:
    """Level cuts that run in from the sides, and lengthen towards the top."""
    cuts = []
    for row, y in enumerate(range(2, _HEIGHT, 3)):
        reach = 16 + row * 37 % 23 + max(0, 50 - y) * 2.4
        for edge, tip in ((0, reach), (_WIDTH, _WIDTH - reach)):
            cuts.append(line((edge, y - 0.6), (tip, y), (edge, y + 0.6)) + " Z")
    return Shape(" ".join(cuts), fill=color, shading=True, nonzero=True)


def _shadow(x: float, y: float, reach: float, color: str = "ink") -> Shape:
    return Shape(ellipse(x, y, reach, reach / 9), fill=color, shading=True)


@lru_cache(maxsize=16)
def _lane(inks: Inks) -> Art:
    lane = STREETS["lane"]
    parts = lane.fitted(0, -20, _WIDTH, _WIDTH * lane.height / lane.width)
    whole = Group((parts,), clip=rectangle(0, 0, _WIDTH, _HEIGHT))
    return Art((_toned(whole, inks), _hatching(inks[0])), _WIDTH, _HEIGHT)


def _inks_of(district: str) -> Inks:
    return _DISTRICT_INKS.get(squash(district), _DAY_INKS[0])


def _on_show(title: str) -> tuple[Shape | Group, ...]:
    """What a mystery is about, standing in the cover's glow."""
    thief, middle, size = COVERS["creeping"], _WIDTH / 2, 104
    scale = size / 208
    x, y = thief.points["loot"]
    top = _FLOOR - size - 4
    left, down = middle - x * scale, top + size / 2 - y * scale
    return (
        Group((thief.part("far", current="ink"),), left, down, scale, scale),
        loot(title).fitted(middle - size / 2, top, size, size, current="ink"),
    )


@lru_cache(maxsize=32)
def _street(number: str) -> Art:
    """Neighbouring numbers differ in both street and colour."""
    place = sum(number.encode()) + len(number) * 6
    inks = _DAY_INKS[place % len(_DAY_INKS)]
    street = STREETS[STREETS.names[place % len(STREETS)]].art()
    joints = [line((0, y), (street.width, y)) for y in (105, 112)]
    joints += [line((90 + x, 100), (90 + x * 1.7, 120)) for x in range(-84, 90, 12)]
    return Art(
        (
            _toned(Group(street.parts, y=-10), inks),
            Shape(rectangle(0, 100, street.width, 20), fill=mix(*inks, 0.8), shading=True),
            Shape(" ".join(joints), stroke=mix(*inks, 0.4), width=0.6, shading=True),
            Shape(line((0, 100), (street.width, 100)), stroke=inks[0], width=0.8, shading=True),
        ),
        street.width,
        street.height,
    )


def view(of: str) -> Art:
    """Of `NAME|ART|NUMBER`: a spot."""
    name, art, number, *_ = *of.split("|"), "", ""
    if own := VIEWS.find(art or name):
        return plate(own)
    landmark = landmark_for(name, art).fitted(52, 30, 76, 76, current="ink")
    return overlaid(_street(number), _shadow(90, 104, 34, "#5c534d"), landmark)


def vista(of: str) -> Art:
    """Of `SITE|DISTRICT|TITLE`: the scene of a crime."""
    name, district, title, *_ = *of.split("|"), "", ""
    if own := SITES.find(name):
        return plate(own)
    return overlaid(_lane(_inks_of(district)), *_on_show(title))


def lair(of: str) -> Art:
    """Of `SITE|BOSS`: the finale's place."""
    name, _, picture = of.partition("|")
    if own := SITES.find(name):
        return plate(own)
    lane, boss = _lane(_LAIR_INKS), BOSSES.find(picture)
    if boss is None:
        return lane
    if "fills" in boss.data:  # Its figure is cut off at both sides.
        return overlaid(lane, Group((boss.part("figure", current="ink"),), 0, 0, 1.67, 1.67))
    figure = Group((boss.part("figure", current="ink"),), 84, 46, 1.04, 1.04)
    return overlaid(lane, _shadow(178, 163, 54), figure)


def chase(title: str) -> Art:
    """The first scene of a mystery's finale."""
    if own := CHASES.find(title):
        return plate(own)
    runner = Group((SCENES["test"].part("runner", current="ink"),), 70, 24, 0.56, 0.56)
    return overlaid(_lane(_CHASE_INKS), _shadow(130, 151, 38), runner)


def homecoming(of: str) -> Art:
    """Of `TITLE|DISTRICT`: the last scene, in which things are put right."""
    title, _, district = of.partition("|")
    if own := MENDINGS.find(title):
        return plate(own)
    neighbours = []
    for side, x in enumerate((-4, 194)):
        who = portraits.sitter(portraits.suspect_of(f"{title} {side}", [], side * 2))
        glad = who._replace(mouth="warm", faces_left=side == 1)
        neighbours.append(Group((portraits.bust(glad),), x, 46, 0.55, 0.55))
    whole = overlaid(_lane(_inks_of(district)), *_on_show(title), *neighbours)
    return framed(whole.parts, _WIDTH, _HEIGHT)


def clue_picture(name: str, art: str = "") -> str:
    """What a clue's `art` names: a clue's drawing, an item's, or a pack's file."""
    own = CLUES.find(art)
    return own.name if own else things.item_picture(name, art)


def clue(of: str) -> Art:
    """A clue's own drawing, or else an item's."""
    if own := CLUES.find(of):
        return overlaid(own.art(), *_props(own))
    return things.item(of)
