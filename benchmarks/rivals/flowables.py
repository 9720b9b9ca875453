"""The styles and small flowables of the sheet in Platypus."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    Flowable,
    Paragraph,
    Table,
    TableStyle,
)

Values = dict[str, Any]
VALUES: Values = json.loads(Path("values.json").read_bytes())
INK, MUTED, LINE, ACCENT, TINT = (
    VALUES["colors"][name] for name in ("ink", "muted", "line", "accent", "tint")
)
ALL = (0, 0), (-1, -1)


class Drawing(Flowable):
    def __init__(self, width: float, height: float, paint: Callable[[Canvas], None]) -> None:
        super().__init__()
        self.width, self.height, self.paint = width, height, paint

    def draw(self) -> None:
        self.paint(self.canv)


@cache
def art(size: float, *names: str, turn: float = 0) -> Drawing:
    def paint(canvas: Canvas) -> None:
        canvas.translate(size / 2, size / 2)
        canvas.rotate(-turn)
        canvas.transform(size / 100, 0, 0, size / 100, -size / 2, -size / 2)
        for name in names:
            canvas.doForm(name)

    return Drawing(size, size, paint)


@cache
def ticks(count: int, total: int, size: int, marked: int = 0, shape: str = "box") -> Drawing:
    """`count` solid boxes, then dotted ones. Those for damage are numbered, in two rows."""
    across = 15 if shape == "numbered" else total

    def paint(canvas: Canvas) -> None:
        if not canvas.hasForm(name := f"ticks{count}-{total}-{size}-{marked}-{shape}"):
            canvas.beginForm(name, -1, -1)
            canvas.setLineWidth(0.7)
            canvas.setFont("bold", 7)
            for index in range(total):
                x, y = index % across * (size + 2), (total - 1 - index) // across * (size + 2)
                canvas.setDash([] if index < count else [1.2, 1.2])
                canvas.roundRect(x, y, size, size, size / 2 if shape == "circle" else 0)
                if index < marked:
                    canvas.circle(x + size / 2, y + size / 2, 1.6, stroke=0, fill=1)
                if shape == "numbered":
                    canvas.drawCentredString(x + size / 2, y + 5.5, str(index + 1))
            canvas.endForm()
        canvas.doForm(name)

    return Drawing(across * (size + 2) - 2, total // across * (size + 2) - 2, paint)


@cache
def words(markup: str, font: str = "narrow", size: float = 9, color: str = INK) -> Paragraph:
    style = ParagraphStyle(
        "", fontName=font, fontSize=size, leading=size * 1.17, textColor=HexColor(color)
    )
    return Paragraph(markup, style)


@cache
def style(*commands: tuple[Any, ...]) -> TableStyle:
    pads = [(f"{side}PADDING", *ALL, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    plain = [("FONT", *ALL, "narrow", 9), ("TEXTCOLOR", *ALL, INK), ("VALIGN", *ALL, "MIDDLE")]
    return TableStyle([*pads, *plain, *commands])


def table(rows: Any, widths: Any, heights: Any, *commands: tuple[Any, ...]) -> Table:
    return Table(rows, widths, heights, style(*commands), spaceAfter=6, hAlign="LEFT")


def font(first: tuple[int, int], last: tuple[int, int], *look: Any) -> list[tuple[Any, ...]]:
    name, size, color = look
    return [("FONT", first, last, name, size), ("TEXTCOLOR", first, last, color)]


HEAD = font((0, 0), (-1, 0), "bold", 7.5, MUTED)
RULED = "LINEBELOW", *ALL, 0.4, LINE


@cache
def corner(*stamps: str) -> Drawing:
    def paint(canvas: Canvas) -> None:
        canvas.setFillColor(ACCENT)
        canvas.setStrokeColor(ACCENT)
        canvas.setFont("bold", 8.5)
        for index, stamp in enumerate(reversed(stamps)):
            canvas.roundRect(94 - 68 * index, 4, 64, 15, 2)
            canvas.drawCentredString(126 - 68 * index, 8.5, stamp)

    return Drawing(158, 66, paint)


@cache
def marked(text: str, color: str, *icons: str) -> Drawing:
    """A line of small icons, then words."""

    def paint(canvas: Canvas) -> None:
        for index, icon in enumerate(icons):
            art(8, icon).drawOn(canvas, 11 * index, 1)
        canvas.setFont("narrow", 9)
        canvas.setFillColor(color)
        canvas.drawString(11 * len(icons), 2, text)

    return Drawing(110, 10, paint)
