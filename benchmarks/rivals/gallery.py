"""The sheet's art for the other tools: genkit's own drawings, already put together."""

from collections.abc import Callable, Mapping
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from benchmarks.rivals.forms import Steps, replay, store_parts
from genkit.art.shapes import Art
from genkit.layout.frames import Clipped, Graphic, Group, Shape, Transformed
from genkit.layout.vector import Palette, drawn
from genkit.pdf.paths import LEFT, clip_code, entered, shape_code


class Gallery:
    """Each different drawing once, numbered from 1. The parts that they share are kept once too."""

    def __init__(self, art: Mapping[str, Callable[[str], Art]], colors: Mapping[str, str]) -> None:
        self.art, self.colors = art, colors
        self.drawings: list[tuple[float, float, Steps]] = []
        self.parts: list[Steps] = []
        self._numbers: dict[tuple[str, str, str], int] = {}
        self._part_numbers: dict[Group, int] = {}

    def number(self, kind: str, of: str = "", color: str = "ink") -> int:
        if (kind, of, color) not in self._numbers:
            self._add(self.art[kind](of), color)
            self._numbers[kind, of, color] = len(self.drawings)
        return self._numbers[kind, of, color]

    def write_pdf(self, path: Path) -> None:
        """A page for each drawing. Typst stores a PDF once, but draws an SVG at each use."""
        canvas = Canvas(str(path))
        store_parts(canvas, self.parts)
        for width, height, steps in self.drawings:
            canvas.setPageSize((width, height))
            replay(canvas, steps)
            canvas.showPage()
        canvas.save()

    def _add(self, art: Art, color: str) -> None:
        palette = Palette(frozenset({**self.colors, "current": self.colors[color]}.items()))
        upright = Transformed(drawn(art.parts, palette), (1, 0, 0, -1))
        self.drawings.append((art.width, art.height, self._placed(0, art.height, upright)))

    def _placed(self, x: float, y: float, graphic: Graphic) -> Steps:
        if isinstance(graphic, Transformed):
            return [entered(x, y, graphic.matrix), *self._steps(graphic.graphic), LEFT]
        if isinstance(graphic, Group) and not (x or y):
            return self._steps(graphic)
        return [entered(x, y), *self._steps(graphic), LEFT]

    def _steps(self, graphic: Graphic) -> Steps:
        if isinstance(graphic, Shape):
            return [shape_code(graphic)]
        if isinstance(graphic, Clipped):
            return [clip_code(graphic), *self._steps(graphic.graphic)]
        assert isinstance(graphic, Group)
        if graphic in self._part_numbers:
            return [self._part_numbers[graphic]]
        steps = [step for mark in graphic.marks for step in self._placed(*mark)]
        if not any(isinstance(inner, Shape) for _, _, inner in graphic.marks):
            return steps
        self._part_numbers[graphic] = len(self.parts)
        self.parts.append(steps)
        return [self._part_numbers[graphic]]
