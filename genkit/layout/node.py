"""The base of all layout elements: padding, decoration, and the steps of layout."""

from msgspec.structs import replace

from genkit.layout.decoration import clip, decorate, with_bleed
from genkit.layout.frames import Field, Frame
from genkit.layout.style import Style, Width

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
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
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
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        style = self.style
        if style.clip:
            self._paint_clipped(frame, x, y, width, height, scale)
            return
        if style.fill or style.stroke:
            decorate(frame, style, *with_bleed(style, x, y, width, height))
        self._paint_inside(frame, x, y, width, height, scale)

    def _paint_clipped(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        """The border goes on last, over the cut edge."""
        style, content = self.style, Frame()
        bounds = with_bleed(style, x, y, width, height)
        decorate(frame, replace(style, stroke=""), *bounds)
        self._paint_inside(content, x, y, width, height, scale)
        clip(frame, content, style, bounds)
        decorate(frame, replace(style, fill=""), *bounds)

    def _paint_inside(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        style = self.style
        top, _, bottom, left = style.pad
        x, y, width, height = x + left, y - top, self.inside(width), height - top - bottom
        if style.turned:
            content = Frame()
            self.paint_content(content, 0, 0, width, height, scale)
            frame.place(content.transformed((-1, 0, 0, -1)), x + width, y - height)
            return
        self.paint_content(frame, x, y, width, height, scale)
        if style.field:
            frame.fields += self.fields(x, y, width, height)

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
