"""Elements that are drawn rather than written: art, pictures, tick tracks and writing lines."""

import math
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2s
from pathlib import Path

from msgspec.structs import replace

from genkit.art.shapes import Art, line
from genkit.core.errors import GenkitError
from genkit.layout.decoration import clip, decorate, with_bleed
from genkit.layout.frames import Field, Frame, Picture, Shape, Transformed
from genkit.layout.node import ACROSS, SLACK, Node, Split
from genkit.layout.style import Style, Width
from genkit.layout.text import Span, Text
from genkit.layout.theme import LARGE_PRINT_SIZE, Theme
from genkit.layout.vector import drawn

_LARGEST_SOLID = 17
"""To save ink, an icon any taller is drawn hollow."""
_MOST_PIXELS = 25_000_000
_CROPPED_FROM_TOP = 0.25
"""Of what a tall photograph loses. Faces are mostly in the upper half."""
_MOST_CROPPED_EVENLY = 0.2
"""A picture that loses less, such as a card's back, was made for its box and stays centred."""


class Figure(Node):
    """Something of fixed proportions, as large as its box allows, or cropped to cover it."""

    def __init__(self, style: Style, width: Width, proportions: tuple[float, float]) -> None:
        super().__init__(replace(style, clip=True) if style.fit == "cover" else style, width)
        self.proportions = proportions

    def content_height(self, width: float, scale: float) -> float:
        if self.style.h or (self.style.grow and self.style.fit == "cover"):
            return 0
        return width * self.proportions[1] / self.proportions[0]

    def content_width(self, scale: float) -> float:
        return self.style.h * self.proportions[0] / self.proportions[1]

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        """A figure that no page could hold is drawn smaller."""
        if not force or room < 20:
            return None, self
        smaller = object.__new__(type(self))
        vars(smaller).update(vars(self))
        Node.__init__(smaller, replace(self.style, h=room), self.width)
        return smaller, None

    def fit(self, x: float, y: float, width: float, height: float) -> tuple[float, float, float]:
        """The top left corner and the zoom."""
        wide, tall = self.proportions
        x, y, width, height = with_bleed(self.style, x, y, width, height)
        zooms, covers = (width / wide, height / tall), self.style.fit == "cover"
        zoom = max(max(zooms) if covers else min(zooms), 0.0001)
        left = x + (width - wide * zoom) * ACROSS["center" if covers else self.style.align]
        return left, y - (height - tall * zoom) / 2, zoom


class ArtFigure(Figure):
    def __init__(self, style: Style, width: Width, art: Art, theme: Theme) -> None:
        if theme.large_print and art.labels:  # The art grows with its labels.
            growth = LARGE_PRINT_SIZE / min(label.size for label in art.labels)
            style = replace(style, h=style.h * growth)
            width = width._replace(points=width.points * growth)
        super().__init__(style, width, (art.width, art.height))
        self.art, self.theme = art, theme

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        x, y, zoom = self.fit(x, y, width, height)
        palette = self.theme.palette(self.style.color, zoom * self.art.height > _LARGEST_SOLID)
        frame.draw(Transformed(drawn(self.art.parts, palette), (zoom, 0, 0, -zoom)), x, y)
        for label in self.art.labels:
            color = self.theme.text_color(label.color)
            text = _label(label.text, label.size, color, self.theme, label.font)
            text.paint(frame, x + label.x * zoom - 200, y - label.y * zoom, 400, 0, 1)


class BitmapFigure(Figure):
    def __init__(self, style: Style, width: Width, path: Path) -> None:
        proportions, self.digest = measured(path, path.stat().st_mtime_ns)
        super().__init__(style, width, proportions)
        self.path = str(path)

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        _, top, _, _ = with_bleed(self.style, x, y, width, height)
        x, y, zoom = self.fit(x, y, width, height)
        wide, tall = (side * zoom for side in self.proportions)
        if tall - height > tall * _MOST_CROPPED_EVENLY:
            y = top  # Or a standing figure would lose its head.
        frame.draw(Picture(self.path, self.digest, wide, tall), x, y - tall)


class StandIn(Figure):
    """A player's own picture, cropped to the room that a drawing would have taken."""

    def __init__(
        self, style: Style, width: Width, proportions: tuple[float, float], picture: Figure
    ) -> None:
        super().__init__(style, width, proportions)
        self.picture = picture

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        if self.style.fit == "cover":
            x, y, width, height = with_bleed(self.style, x, y, width, height)
        else:
            x, y, zoom = self.fit(x, y, width, height)
            width, height = (side * zoom for side in self.proportions)
        wide, tall = self.picture.proportions
        whole_height, content = max(height, width * tall / wide), Frame()
        top = y + (whole_height - height) * _CROPPED_FROM_TOP
        self.picture.paint_content(content, x, top, width, whole_height, scale)
        clip(frame, content, self.style, (x, y, width, height))


class Ticks(Node):
    """Boxes to tick. The last `spare` are dashed, and the first `marked` carry a dot."""

    def __init__(self, style: Style, width: Width, theme: Theme) -> None:
        super().__init__(replace(style, fill="", stroke=""), width)
        self.cell_style, self.theme = style, theme

    def _corners(self, width: float) -> Iterator[tuple[float, float]]:
        """Where each cell is, across and down. A line breaks between groups where it can."""
        style, x, y = self.style, 0.0, 0.0
        step = style.cell + style.gap
        for index in range(style.count + style.spare):
            ahead = 1
            if index and style.group and index % style.group == 0:
                x += style.cell / 3
                ahead = min(style.group, style.count + style.spare - index)
            if x and x + ahead * step - style.gap > width + SLACK:
                x, y = 0, y + step
            yield x, y
            x += step

    def content_width(self, scale: float) -> float:
        return max((x + self.style.cell for x, _ in self._corners(math.inf)), default=0)

    def content_height(self, width: float, scale: float) -> float:
        return max((y + self.style.cell for _, y in self._corners(width)), default=0)

    def _cells(self, x: float, y: float, width: float, height: float) -> list[tuple[float, float]]:
        corners = list(self._corners(width))
        used = max((across + self.style.cell for across, _ in corners), default=0)
        x += (width - used) * ACROSS[self.style.align]
        y -= (height - self.content_height(width, 1)) / 2
        return [(x + across, y - down) for across, down in corners]

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        style, size = self.cell_style, self.style.cell
        if style.shape != "box":
            style = replace(style, radius=size if style.shape == "circle" else 0, cut=size / 4)
        dashed = replace(style, dash=1.5, line=min(style.line, 0.5), fill="")
        dot = Style(fill=style.stroke, radius=size)
        for index, (left, top) in enumerate(self._cells(x, y, width, height)):
            look = style if index < style.count else dashed
            decorate(frame, look, left, top, size, size)
            if index < style.marked:
                inset = size / 3
                decorate(frame, dot, left + inset, top - inset, inset, inset)
            elif style.start is not None:
                number = _label(str(style.start + index), style.size, style.color, self.theme)
                number.paint(frame, left - size, top, 3 * size, size, 1)

    def fields(self, x: float, y: float, width: float, height: float) -> list[Field]:
        name, size = self.style.field, self.style.cell
        return [Field(name, *at, size, size, True) for at in self._cells(x, y, width, height)]

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        style = replace(self.cell_style, h=0)
        fitting = sum(y + style.cell <= room for _, y in self._corners(width))
        if not (force and fitting):
            return None, self
        solid = min(fitting, style.count)
        head = replace(style, count=solid, spare=fitting - solid)
        tail = replace(
            style,
            count=style.count - solid,
            spare=style.spare - head.spare,
            marked=max(style.marked - fitting, 0),
            start=None if style.start is None else style.start + fitting,
        )
        return Ticks(head, self.width, self.theme), Ticks(tail, self.width, self.theme)


class Lines(Node):
    """Lines to write on: `count` of them, and more if the box has grown."""

    def content_height(self, width: float, scale: float) -> float:
        return self.style.count * self.style.cell

    def _tops(self, y: float, height: float) -> list[float]:
        count = max(int((height + SLACK) / self.style.cell), min(self.style.count, 1))
        return [y, *(y - height * number / count for number in range(1, count + 1))]

    def paint_content(
        self, frame: Frame, x: float, y: float, width: float, height: float, scale: float
    ) -> None:
        rules = " ".join(line((0, at), (width, at)) for at in self._tops(0, height)[1:])
        if rules:
            frame.draw(Shape(rules, "", self.style.color, min(self.style.line, 0.5)), x, y)

    def fields(self, x: float, y: float, width: float, height: float) -> list[Field]:
        tops = self._tops(y, height)
        return [Field(self.style.field, x, top, width, tops[0] - tops[1]) for top in tops[:-1]]

    def split_content(self, width: float, room: float, scale: float, force: bool) -> Split:
        fitting = int(room / self.style.cell)
        if not (force and fitting > 0):
            return None, self
        return Lines(replace(self.style, h=0, count=fitting), self.width), None


@lru_cache(maxsize=4096)
def measured(path: Path, changed: int) -> tuple[tuple[int, int], str]:
    """The picture's size when upright, and a digest. `changed` has an edited file read again."""
    from PIL import Image as Bitmap
    from PIL import ImageOps

    try:
        with Bitmap.open(path, formats=["PNG", "JPEG"]) as bitmap:
            if math.prod(bitmap.size) > _MOST_PIXELS:
                raise ValueError(f"it has over {_MOST_PIXELS:,} pixels, so scale it down")
            size = ImageOps.exif_transpose(bitmap).size
    except (OSError, ValueError, SyntaxError, Bitmap.DecompressionBombError) as error:
        raise GenkitError(f"cannot use {path}: {error}. Give a PNG or JPEG file.") from error
    return size, blake2s(path.read_bytes()).hexdigest()


@lru_cache(maxsize=512)
def _label(text: str, size: float, color: str, theme: Theme, font: str = "narrow-bold") -> Text:
    """Words centred in their box."""
    size = max(size, LARGE_PRINT_SIZE) if theme.large_print else size
    style = Style(size=size, min=size, align="center", valign="middle")
    return Text(style, Width(share=1), [Span(text, theme.typeface(font), color)])
