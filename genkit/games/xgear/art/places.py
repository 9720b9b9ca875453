"""An adventure's pictures: its spots, the scene of its crime, its lair and its clues."""

from genkit.art.drawing import Drawing
from genkit.art.shapes import Art, Group
from genkit.core.errors import squash
from genkit.core.seeds import stream
from genkit.games.xgear.art import things
from genkit.games.xgear.art.city.landmarks import landmark_for
from genkit.games.xgear.art.folders import CLUES, ITEMS, PLOTS, SCENES, SITES

_ON_PLOT = (11, 59, 88, 88)
_IN_VISTA = (116, 46, 98, 98)
_AIR = {
    "winesot": {"sky": "#f6cfa2", "far": "#dca383"},
    "rainedge": {"sky": "#c6dde4", "far": "#93b2c0"},
    "darksoul": {"sky": "#d3c5e2", "far": "#a692bf"},
    "legion": {"sky": "#f3dc9a", "far": "#d3b672"},
    "chancellery": {"sky": "#d5e2c2", "far": "#a3bb94"},
}


def _with(picture: Art, *parts: Group) -> Art:
    return picture._replace(parts=(*picture.parts, *parts))


def _props(drawing: Drawing, **colors: str) -> list[Group]:
    """The items that `data-props` stands in front of a drawing, each as `NAME X Y SIZE`."""
    listed = (prop.split() for prop in drawing.data.get("props", "").split(",") if prop)
    return [
        ITEMS[name].fitted(float(x), float(y), float(size), float(size), **colors)
        for name, x, y, size in listed
    ]


def _read(of: str) -> tuple[Drawing, str, str]:
    """The landmark, name and district of `NAME`, `ART|NAME` or `ART|NAME|DISTRICT`."""
    art, bar, rest = of.partition("|")
    name, _, district = rest.partition("|") if bar else (of, "", "")
    return landmark_for(name, art if bar else ""), name, district


def landmark(of: str) -> Art:
    """A spot among its neighbours, under its district's sky."""
    drawing, name, district = _read(of)
    plot = PLOTS[stream(name, "xgear plot").choice(PLOTS.names)]
    ground = plot.art(current="ink", **_AIR.get(squash(district), {}))
    return _with(ground, drawing.fitted(*_ON_PLOT, current="ink"))


def vista(of: str) -> Art:
    """A site's own scene or, where it has none, its landmark by night."""
    drawing, name, _ = _read(of)
    if site := SITES.find(name):
        return _with(site.art(current="ink"), *_props(site, current="ink"))
    return _with(SCENES["vista"].art(current="ink"), drawing.fitted(*_IN_VISTA, current="ink"))


def clue_picture(name: str, art: str = "") -> str:
    """What a clue's `art` names: a clue's drawing, an item's, or a pack's file."""
    own = CLUES.find(art)
    return own.name if own else things.item_picture(name, art)


def clue(of: str) -> Art:
    """A clue's own drawing, or else an item's."""
    if own := CLUES.find(of):
        return _with(own.art(), *_props(own))
    return things.item(of)
