"""Draws marks on a canvas. What repeats becomes a form, which the file holds once."""

import io
from collections import Counter
from collections.abc import Iterable

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from genkit.layout.frames import (
    Clipped,
    Drawing,
    Group,
    Mark,
    Picture,
    Run,
    Shape,
    Transcript,
    Transformed,
)
from genkit.pdf.paths import LEFT, clip_code, entered, shape_code
from genkit.pdf.text import run_code, transcript_code

_LEAST_FOR_A_FORM = 300
"""A group of fewer bytes costs less to repeat than to refer to."""
_BYTES_OF_A_MARK = 70
_MOST_TEXTS_KEPT = 20_000
_EVERYWHERE = (-30_000, -30_000, 30_000, 30_000)


class Painter:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._texts: dict[Run, str] = {}
        self._uses: Counter[Group] = Counter()
        self._forms: dict[Group | Picture, str] = {}
        self._largest: dict[str, Picture] = {}

    def expect(self, marks: Iterable[Mark]) -> None:
        """Looks over what is coming, for the groups that repeat and each picture's largest size."""
        self._uses = Counter({group: uses for group, uses in self._uses.items() if uses > 1})
        if len(self._texts) > _MOST_TEXTS_KEPT:
            self._texts.clear()
        self._count(marks)

    def _count(self, marks: Iterable[Mark]) -> None:
        for _, _, drawing in marks:
            while type(drawing) is Transformed or type(drawing) is Clipped:
                drawing = drawing.drawing
            if type(drawing) is Group:
                self._uses[drawing] = uses = self._uses.get(drawing, 0) + 1
                if uses == 1:
                    self._count(drawing.marks)
            elif type(drawing) is Picture:
                known = self._largest.setdefault(drawing.digest, drawing)
                if drawing.width > known.width:
                    self._largest[drawing.digest] = drawing

    def draw(self, marks: Iterable[Mark]) -> None:
        add, texts = self.canvas.addLiteral, self._texts
        for x, y, drawing in marks:
            if type(drawing) is Run:
                code = texts.get(drawing)
                if code is None:
                    code = texts[drawing] = run_code(self.canvas, drawing)
                add(f"{entered(x, y)} {code} {LEFT}")
            elif type(drawing) is Shape:
                add(f"{entered(x, y)} {shape_code(drawing)} {LEFT}")
            elif type(drawing) is Transformed:
                add(entered(x, y, drawing))
                self._draw_here(drawing.drawing)
                add(LEFT)
            else:
                add(entered(x, y))
                self._draw_here(drawing)
                add(LEFT)

    def _draw_here(self, drawing: Drawing) -> None:
        canvas = self.canvas
        if isinstance(drawing, Group):
            name = self._forms.get(drawing)
            if name is None and self._uses[drawing] > 1:
                name = self._store_group(drawing)
            if name:
                canvas.doForm(name)
            else:
                self.draw(drawing.marks)
        elif isinstance(drawing, Clipped):
            canvas.addLiteral(clip_code(drawing))
            self._draw_here(drawing.drawing)
        elif isinstance(drawing, Picture):
            largest = self._largest[drawing.digest]
            canvas.addLiteral(
                entered(0, 0, Transformed(drawing, (drawing.width, 0, 0, drawing.height)))
            )
            canvas.doForm(self._forms.get(largest) or self._store_picture(largest))
            canvas.addLiteral(LEFT)
        elif isinstance(drawing, Transcript):
            canvas.addLiteral(transcript_code(canvas, drawing))
        else:
            self.draw([(0, 0, drawing)])

    def _store_group(self, group: Group) -> str:
        """The name of its form, or nothing if it is too small to deserve one."""
        if _bytes_of(group) < _LEAST_FOR_A_FORM:
            self._forms[group] = ""
            return ""
        name = self._begin_form(group)
        self.draw(group.marks)
        self.canvas.endForm()
        return name

    def _store_picture(self, picture: Picture) -> str:
        """As a form, since `drawImage` reads every pixel again at each use."""
        from genkit.pdf.bitmaps import print_ready

        name = self._begin_form(picture)
        self.canvas.drawImage(ImageReader(io.BytesIO(print_ready(picture))), 0, 0, 1, 1, "auto")
        self.canvas.endForm()
        return name

    def _begin_form(self, content: Group | Picture) -> str:
        name = self._forms[content] = f"{len(self._forms):x}"
        self.canvas.beginForm(name, *_EVERYWHERE)
        return name


def _bytes_of(drawing: Drawing) -> int:
    """Roughly."""
    if isinstance(drawing, Group):
        return sum(_bytes_of(inner) for _, _, inner in drawing.marks)
    if isinstance(drawing, Transformed | Clipped):
        return _bytes_of(drawing.drawing)
    if isinstance(drawing, Shape):
        return _BYTES_OF_A_MARK + len(drawing.path)
    return _BYTES_OF_A_MARK + (0 if isinstance(drawing, Picture) else len(drawing.text))
