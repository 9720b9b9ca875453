"""The base of all layout elements: padding, decoration, and the steps of layout."""

from msgspec.structs import replace

from genkit.layout.ink import Field, Ink
from genkit.layout.style import Style, Width
from genkit.layout.vector import painted

Split = tuple["Node | None", "Node | None"]
ACROSS = {"left": 0.0, "center": 0.5, "right": 1.0}
DOWN = {"": 0.0, "top": 0.0, "middle": 0.5, "bottom": 1.0, "spread": 0.0}
SLACK = 0.01
"""What rounding may add to a length that fits exactly."""


class Node:
    """An element, which is measured for a width, then painted or split.

    `scale` shrinks or grows the type, as far as each text's floor allows. Nodes never change, so
    one may stand on many pages.
    """

    def __init__(self, style: Style, width: Width) -> None:
        self.style, self.width = style, width
        self._heights: dict[tuple[float, float], float] = {}

    def content_height(self, width: float, scale: float) -> float:
        return 0

    def content_width(self, scale: float) -> float:
        """The width of the content if nothing wraps."""
        return 0

    def paint_content(
        self, ink: Ink, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        """Draw inside the padding, whose top left corner is (x, y)."""

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        return None, self

    def inside(self, width: float) -> float:
        _, right, _, left = self.style.pad
        inside = width - right - left
        return inside if inside > 1 else 1  # Calling max() would double the cost.

    def height(self, width: float, scale: float) -> float:
        height = self._heights.get((width, scale))
        if height is None:
            pad, least = self.style.pad, self.style.h
            height = self.content_height(self.inside(width), scale) + pad[0] + pad[2]
            if least:
                height = max(height, least * min(scale, 1))
            self._heights[width, scale] = height
        return height

    def natural_width(self, scale: float) -> float:
        pad = self.style.pad
        return self.width.points or self.content_width(scale) + pad[1] + pad[3] + SLACK

    def paint(
        self, ink: Ink, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        style = self.style
        if style.fill or style.stroke:
            ink.operators.append(decoration(style, x, y, width, height))
        top, _, bottom, left = style.pad
        x, y, width, height = x + left, y - top, self.inside(width), height - top - bottom
        self.paint_content(ink, x, y, width, height, scale)
        if style.field:
            ink.fields += self.fields(x, y, width, height)

    def fields(self, x: float, y: float, width: float, height: float) -> list[Field]:
        return [Field(self.style.field, x, y, width, height)]

    def split(self, width: float, room: float, scale: float, force: bool) -> Split:
        """What fits in `room`, and the rest. With `force`, no roomier place is coming."""
        if self.height(width, scale) <= room + SLACK:
            return self, None
        if self.style.keep and not force:
            return None, self
        pad = self.style.pad
        return self.split_content(self.inside(width), room - pad[0] - pad[2], scale, force)

    def part_style(self) -> Style:
        """The style for a part of this node, which needs no least height."""
        return replace(self.style, h=0) if self.style.h else self.style


def decoration(style: Style, x: float, y: float, width: float, height: float) -> str:
    """The fill and border of a box."""
    right, bottom = x + width, y - height
    shape = _outline(style, x, y, right, bottom)
    if style.edges:
        sides = {"t": (x, y, right, y), "b": (x, bottom, right, bottom)}
        sides |= {"l": (x, y, x, bottom), "r": (right, y, right, bottom)}
        rules = " ".join(segment(*ends) for side, ends in sides.items() if side in style.edges)
        operators = painted(shape, style.fill, None, 0) + " "
        operators += painted(rules, None, style.stroke, style.line)
    else:
        operators = painted(shape, style.fill, style.stroke, style.line)
    return f"[{style.dash:g}] 0 d {operators} [] 0 d" if style.dash else operators


def segment(x0: float, y0: float, x1: float, y1: float) -> str:
    return f"{x0:.2f} {y0:.2f} m {x1:.2f} {y1:.2f} l"


def _outline(style: Style, left: float, top: float, right: float, bottom: float) -> str:
    if style.radius:
        r = min(style.radius, (right - left) / 2, (top - bottom) / 2)
        k = r * 0.4477
        x0, x1, x2, x3, x4, x5 = (
            f"{x:.2f}" for x in (left, left + k, left + r, right - r, right - k, right)
        )
        y0, y1, y2, y3, y4, y5 = (
            f"{y:.2f}" for y in (top, top - k, top - r, bottom + r, bottom + k, bottom)
        )
        return (
            f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
            f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
            f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
            f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
        )
    if cut := style.cut:
        corners = [(left + cut, top), (right, top), (right, bottom + cut)]
        corners += [(right - cut, bottom), (left, bottom), (left, top - cut)]
    elif style.slant:
        corners = [(left, top), (right, top), (right - style.slant, bottom), (left, bottom)]
    else:
        return f"{left:.2f} {bottom:.2f} {right - left:.2f} {top - bottom:.2f} re"
    points = [f"{x:.2f} {y:.2f}" for x, y in corners]
    return f"{points[0]} m {' l '.join(points[1:])} l h"
