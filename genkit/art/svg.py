"""Reads an SVG file into shapes. It opens no other file and fetches nothing.

What paper art cannot hold is brought near: a gradient becomes its mean colour, a see-through colour
is mixed with the one beneath, a mask becomes a clip, and filters and dashes are left off.
"""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

import svgelements as svg

from genkit.art.drawing import CLASS_MARK, Drawing
from genkit.art.shapes import Art, Group, Point, Shape, mix, shapes_in
from genkit.art.svg_outlines import OUTLINED, Box, Outline, length, outline
from genkit.art.svg_styles import Styles, fraction, tag_of
from genkit.core.errors import GenkitError

MOST_BYTES = 2_000_000
MOST_ELEMENTS = 20_000
"""These two limits hold for the file, and again with every `<use>` written out."""
DEEPEST = 100
PICTURE_SIZE = 200
"""A user's picture is scaled to this, so that its outlines in the ink saver match ours."""

_INHERITED = {
    "fill": "black", "fill-rule": "nonzero", "fill-opacity": "1", "clip-rule": "nonzero",
    "stroke": "none", "stroke-width": "1", "stroke-opacity": "1", "paint-order": "normal",
    "color": "currentColor", "visibility": "visible",
}  # fmt: skip
_REFUSED = {
    "text": "text. Turn it into outlines (in Inkscape, Path > Object to Path)",
    "flowRoot": "text. Turn it into outlines (in Inkscape, Path > Object to Path)",
    "image": "a picture inside it. Use that picture's own PNG or JPEG file",
    "foreignObject": "a web page inside it. Export it as a PNG",
}
_TOO_MUCH = "it is too detailed. Simplify it, or export it as a PNG"
Parts = list[Shape | Group]


class _Context(NamedTuple):
    """What an element takes from those around it."""

    matrix: svg.Matrix
    style: Mapping[str, str]
    opacity: float = 1
    depth: int = 0
    is_clip: bool = False


def read_picture(path: Path) -> Art:
    """A user's own file, whole."""
    try:
        with path.open("rb") as file:
            source = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise GenkitError(f"Cannot read {path}: {error.strerror}.") from error
    return parse_drawing(source, path, PICTURE_SIZE).art()


def parse_drawing(source: bytes, path: Path, size: float | None = None) -> Drawing:
    """In the file's own units, or scaled so that its longer side is `size`."""
    try:
        return _Reader(_root(source), size).drawing(path.stem)
    except GenkitError as error:
        raise GenkitError(f"Cannot draw {path}: {error}.") from error
    except ValueError as error:  # A style sheet is read before any element.
        raise GenkitError(f"Cannot draw {path}: it has a bad value. Save it again.") from error
    except RecursionError as error:
        raise GenkitError(f"Cannot draw {path}: {_TOO_MUCH}.") from error


def _root(source: bytes) -> Element:
    if len(source) > MOST_BYTES:
        raise GenkitError(
            f"it is over {MOST_BYTES // 10**6} MB. Simplify it, or export it as a PNG"
        )
    try:
        root = fromstring(source.lstrip())  # It loads no outside entity, and limits inner ones.
    except (ParseError, LookupError, ValueError) as error:
        raise GenkitError(f"it is not SVG ({error}). Save it again as plain SVG") from error
    if tag_of(root) != "svg":
        raise GenkitError("it is not SVG. Save it again as plain SVG")
    sizes = [len(element.text or "") + _size(element.attrib) for element in root.iter()]
    if len(sizes) > MOST_ELEMENTS or sum(sizes) > MOST_BYTES:
        raise GenkitError(_TOO_MUCH)
    return root


def _size(values: Mapping[str, str]) -> int:
    return sum(map(len, values.values()))


class _Reader:
    def __init__(self, root: Element, size: float | None) -> None:
        self.root = root
        self.styles = Styles(root)
        self.groups: dict[str, Group] = {}
        self.points: dict[str, Point] = {}
        self.filled: list[tuple[Box, str]] = []
        self.elements = self.characters = 0
        self.view = _view_box(root)
        self.scale = size / max(self.view.width, self.view.height) if size else 1
        self.frame = Box(*(number * self.scale for number in self.view))
        self.overflows = False

    def drawing(self, name: str) -> Drawing:
        parts = self._element(self.root, _Context(svg.Matrix.scale(self.scale), _INHERITED))
        attributes = self.root.attrib.items()
        data = {key[5:]: value for key, value in attributes if key.startswith("data-")}
        groups = self.groups | {"": Group(tuple(parts))}
        return Drawing(name, self.frame, groups, self.points, data, self.overflows)

    def _element(self, element: Element, outer: _Context) -> Parts:
        tag, values = tag_of(element), self.styles.values[element]
        self.elements += 1
        self.characters += _size(values)
        if outer.depth > DEEPEST:
            raise GenkitError("its groups lie too deep, or a <use> repeats itself. Ungroup them")
        if self.elements > MOST_ELEMENTS or self.characters > MOST_BYTES:
            raise GenkitError(_TOO_MUCH)
        if values.get("display") == "none":
            return []
        if tag in _REFUSED and (tag == "image" or "".join(element.itertext()).strip()):
            raise GenkitError(f"it has {_REFUSED[tag]}")
        try:
            context = _within(outer, values)
            parts = self._content(element, context)
            for key in ("clip-path", "mask"):
                if parts and (clip := self.styles.target(values.get(key, ""))) is not None:
                    parts = self._clipped(parts, clip, context)
        except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError) as error:
            named = f' id="{values["id"][:40]}"' if "id" in values else ""
            raise GenkitError(f"a <{tag}{named}> has a bad value. Save it again") from error
        if tag == "g" and "id" in values:
            self.groups.setdefault(values["id"], Group(tuple(parts)))
        return parts

    def _content(self, element: Element, context: _Context) -> Parts:
        tag, values = tag_of(element), self.styles.values[element]
        if tag in OUTLINED:
            found = outline(tag, values, context.matrix, self.view)
            if found and tag == "circle" and "id" in values:
                left, top, width, height = found.bounds
                self.points[values["id"]] = round(left + width / 2, 2), round(top + height / 2, 2)
            if any(values.get(f"marker-{at}", "none") != "none" for at in ("start", "mid", "end")):
                raise GenkitError("it has arrowheads. In Inkscape, use Path > Stroke to Path")
            is_shown = context.style["visibility"] == "visible"
            return self._shapes(found, context) if found and is_shown else []
        if tag == "use":
            return self._used(element, context)
        if tag == "svg" and element is not self.root:
            return self._children(element, self._viewport(element, values, context))
        if tag == "switch":  # The first child that asks for no extension is drawn.
            plain = [child for child in element if child.get("requiredExtensions") is None]
            return self._element(plain[0], context) if plain else []
        return self._children(element, context) if tag in ("svg", "g", "a") else []

    def _children(self, element: Element, context: _Context) -> Parts:
        return [part for child in element for part in self._element(child, context)]

    def _used(self, use: Element, context: _Context) -> Parts:
        target, values = self.styles.linked(use), self.styles.values[use]
        if target is None:
            return []
        if tag_of(target) == "symbol":
            inside = _within(self._viewport(target, values, context), self.styles.values[target])
            return self._children(target, inside)
        return self._element(target, self._viewport(use, values, context))

    def _viewport(self, element: Element, place: Mapping[str, str], context: _Context) -> _Context:
        """Moves to `place`, and fits the element's `viewBox` there if it has one."""
        x = length(place.get("x", "0"), self.view.width)
        y = length(place.get("y", "0"), self.view.height)
        matrix = svg.Matrix.translate(x, y)
        if "viewBox" in element.attrib:
            width = length(place.get("width", "100%"), self.view.width)
            height = length(place.get("height", "100%"), self.view.height)
            aspect = element.get("preserveAspectRatio")
            fit = svg.Viewbox.viewbox_transform(x, y, width, height, *_view_box(element), aspect)
            matrix = svg.Matrix(fit)
        return context._replace(matrix=matrix * context.matrix)

    def _clipped(self, parts: Parts, clip: Element, context: _Context) -> Parts:
        values = self.styles.values[clip]
        if "objectBoundingBox" in (values.get("clipPathUnits"), values.get("maskContentUnits")):
            raise GenkitError("it has a clip in objectBoundingBox units. Export it as a PNG")
        inside = _Context(context.matrix, _INHERITED, depth=context.depth, is_clip=True)
        shapes = list(shapes_in(*self._children(clip, _within(inside, values))))
        nonzero = all(shape.nonzero for shape in shapes)
        if tag_of(clip) == "mask" and len({shape.fill for shape in shapes}) > 1:
            nonzero = False  # Dark shapes on a light one are holes.
        path = " ".join(shape.path for shape in shapes)
        return [Group(tuple(parts), clip=path, clip_nonzero=nonzero)] if path else []

    def _shapes(self, found: Outline, context: _Context) -> Parts:
        style = context.style
        if context.is_clip:
            is_nonzero = "evenodd" not in (style["clip-rule"], style["fill-rule"])
            return [Shape(found.path, style["fill"], nonzero=is_nonzero)]
        fill, stroke = (self._paint(key, found.bounds, context) for key in ("fill", "stroke"))
        width = length(style["stroke-width"], self.view.width)
        width = round(width * math.sqrt(abs(context.matrix.determinant)), 2)
        if width <= 0:
            stroke = None
        if not self.frame.holds(found.bounds.grown(width / 2 if stroke else 0)):
            self.overflows = True
        if fill and fill != "current":
            self.filled.append((found.bounds.grown(self.frame.width / 50), fill[-7:]))
        solid, shading, nonzero = (
            "solid" in style,
            "shading" in style,
            style["fill-rule"] != "evenodd",
        )
        shape = Shape(found.path, fill, stroke, width, solid, shading, nonzero)
        if fill and stroke and style["paint-order"].removeprefix("markers ").startswith("stroke"):
            return [shape._replace(fill=None), shape._replace(stroke=None)]
        return [shape] if fill or stroke else []

    def _paint(self, key: str, bounds: Box, context: _Context) -> str | None:
        style = context.style
        is_current = style[key].lower() == "currentcolor"
        found = self.styles.color(style["color"] if is_current else style[key])
        if found is None:
            return None
        color, opacity = found
        opacity *= context.opacity * fraction(style[f"{key}-opacity"])
        if opacity < 0.02:
            return None
        if opacity < 0.98:
            beneath = (under for box, under in self.filled[:-200:-1] if box.holds(bounds))
            color = mix(
                next(beneath, "#ffffff"), "#000000" if color == "current" else color, opacity
            )
        name = style.get(f"{key}-class")
        return f"{name}{CLASS_MARK}{color}" if name and color != "current" else color


def _within(outer: _Context, values: Mapping[str, str]) -> _Context:
    style = dict(outer.style)
    for key in _INHERITED.keys() & values.keys():
        if values[key] != "inherit":
            style[key] = values[key].strip()
            style.pop(f"{key}-class", None)  # A colour of its own ends the group's class.
    for word in values.get("class", "").split():
        key, _, name = word.partition("-")
        if key in ("fill", "stroke") and name:
            style[f"{key}-class"] = name.replace("-", "_")
        elif word in ("solid", "shading"):
            style[word] = word
    matrix = outer.matrix
    if "transform" in values:
        matrix = svg.Matrix(values["transform"], ppi=96) * matrix
    opacity = outer.opacity * fraction(values.get("opacity", "1"))
    return _Context(matrix, style, opacity, outer.depth + 1, outer.is_clip)


def _view_box(element: Element) -> Box:
    try:
        numbers = element.get("viewBox", "").replace(",", " ").split()
        numbers = numbers or ["0", "0", element.get("width", ""), element.get("height", "")]
        box = Box(*(length(number, 0) for number in numbers))
    except (ValueError, TypeError):
        box = Box(0, 0, 0, 0)
    if min(box.width, box.height) <= 0:
        raise GenkitError('it has no size. Give its <svg> a viewBox, such as viewBox="0 0 100 100"')
    return box
