"""The styles and small flowables of the sheet in Platypus."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph, Table, TableStyle

from benchmarks.rivals.forms import replay

Values = dict[str, Any]
VALUES: Values = json.loads(Path("values.json").read_bytes())
PARTS, DRAWINGS = json.loads(Path("art.json").read_bytes())
INK, MUTED, LINE, ACCENT, WASH = (
    VALUES["colors"][name] for name in ("ink", "muted", "line", "accent", "wash")
)
ALL = (0, 0), (-1, -1)
_ALIGNMENTS: dict[str, Any] = {"LEFT": TA_LEFT, "CENTER": TA_CENTER, "RIGHT": TA_RIGHT}


class Drawing(Flowable):
    def __init__(self, width: float, height: float, paint: Callable[[Canvas], None]) -> None:
        super().__init__()
        self.width, self.height, self.paint = width, height, paint

    def draw(self) -> None:
        self.paint(self.canv)


@cache
def art(number: int, width: float, height: float, figure: str = "") -> Drawing:
    """A drawing that fits the box, perhaps with a figure on it."""
    wide, tall, steps = DRAWINGS[number - 1]
    zoom = min(width / wide, height / tall)

    def paint(canvas: Canvas) -> None:
        canvas.saveState()
        canvas.transform(zoom, 0, 0, zoom, (width - wide * zoom) / 2, (height - tall * zoom) / 2)
        replay(canvas, steps)
        canvas.restoreState()
        if figure:
            canvas.setFont("number", 19)
            canvas.drawCentredString(width / 2, height / 2 - 7, figure)

    return Drawing(width, height, paint)


def shape(name: str, width: float, height: float, figure: str = "") -> Drawing:
    return art(VALUES["shapes"][name], width, height, figure)


@cache
def ticks(count: int, total: int, size: int, marked: int = 0, kind: str = "box") -> Drawing:
    """`count` solid boxes, then dotted ones. Those for damage are numbered, in rows of 12."""
    across = min(total, 12)
    rows = -(-total // across)

    def paint(canvas: Canvas) -> None:
        if not canvas.hasForm(name := f"ticks{count}-{total}-{size}-{marked}-{kind}"):
            canvas.beginForm(name, -1, -1)
            canvas.setLineWidth(0.7)
            canvas.setFont("bold", 7)
            for index in range(total):
                x, y = index % across * (size + 2), (rows - 1 - index // across) * (size + 2)
                canvas.setDash([] if index < count else [1.5, 1.5])
                canvas.roundRect(x, y, size, size, 0 if kind == "box" else size / 2)
                if index < marked:
                    canvas.circle(x + size / 2, y + size / 2, 1.3, stroke=0, fill=1)
                if kind == "numbered":
                    canvas.drawCentredString(x + size / 2, y + 5, str(index + 1))
            canvas.endForm()
        canvas.doForm(name)

    return Drawing(across * (size + 2) - 2, rows * (size + 2) - 2, paint)


@cache
def words(
    markup: str, font: str = "narrow", size: float = 9, color: str = INK, align: str = "LEFT"
) -> Paragraph:
    look: Values = {"fontName": font, "fontSize": size, "leading": size * 1.1}
    return Paragraph(
        markup, ParagraphStyle("", textColor=HexColor(color), alignment=_ALIGNMENTS[align], **look)
    )


@cache
def _style(*commands: tuple[Any, ...]) -> TableStyle:
    pads = [(f"{side}PADDING", *ALL, 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    plain = [("FONT", *ALL, "narrow", 9), ("TEXTCOLOR", *ALL, INK), ("VALIGN", *ALL, "MIDDLE")]
    return TableStyle([*pads, *plain, *commands])


def table(rows: Any, widths: Any, heights: Any, *commands: tuple[Any, ...]) -> Table:
    return Table(rows, widths, heights, _style(*commands))


def font(cell: tuple[int, int], name: str, size: float, color: str = INK) -> list[tuple[Any, ...]]:
    return [("FONT", cell, cell, name, size), ("TEXTCOLOR", cell, cell, color)]


@cache
def facts(width: float, marks: tuple[tuple[int, str], ...], price: str) -> Drawing:
    """Each Aspect's icon and words, then the price."""

    def paint(canvas: Canvas) -> None:
        canvas.setFont("bold", 8)
        for index, (icon, text) in enumerate(marks):
            art(icon, 9, 9).drawOn(canvas, 33 * index, 0)
            canvas.drawString(33 * index + 11, 2, text)
        canvas.setFont("narrow", 8)
        canvas.drawRightString(width, 2, price)

    return Drawing(width, 10, paint)
