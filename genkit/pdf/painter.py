"""Draws marks on a canvas. What repeats becomes a form, which the file holds once."""

import io
from collections import Counter
from collections.abc import Iterable

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from genkit.layout.frames import (
    Clipped,
    Graphic,
    Group,
    Mark,
    Picture,
    Run,
    Shape,
    Transcript,
    Transformed,
)
from genkit.pdf.paths import LEFT, clip_code, entered, shape_code
from genkit.pdf.text import Texts, transcript_code

_LEAST_FOR_A_FORM = 300
"""A group of fewer bytes costs less to repeat than to refer to."""
_COST_OF_A_FORM = 1200
"""In bytes before compression, which the repeats must add up to."""
_BYTES_OF_A_MARK = 70
_EVERYWHERE = (-30_000, -30_000, 30_000, 30_000)


class Painter:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._texts = Texts(canvas)
        self._uses: Counter[Group] = Counter()
        self._sizes: dict[Group, int] = {}
        self._forms: dict[Group | Picture, str] = {}
        self._largest: dict[str, Picture] = {}

    def expect(self, marks: Iterable[Mark]) -> None:
        """Looks over what is coming, for the groups that repeat and each picture's largest size."""
        # Groups that did not repeat are let go, or every sheet would stay in memory.
        self._uses = Counter({group: uses for group, uses in self._uses.items() if uses > 1})
        self._count(marks)

    def _count(self, marks: Iterable[Mark]) -> None:
        for _, _, graphic in marks:
            while type(graphic) is Transformed or type(graphic) is Clipped:
                graphic = graphic.graphic
            if type(graphic) is Group:
                self._uses[graphic] = uses = self._uses.get(graphic, 0) + 1
                if uses == 1:
                    self._count(graphic.marks)
            elif type(graphic) is Picture:
                known = self._largest.setdefault(graphic.digest, graphic)
                if graphic.width > known.width:
                    self._largest[graphic.digest] = graphic

    def draw(self, marks: Iterable[Mark]) -> None:
        add, text_code = self.canvas.addLiteral, self._texts.code
        for x, y, graphic in marks:
            if type(graphic) is Run:
                add(f"{entered(x, y)} {text_code(graphic)} {LEFT}")
            elif type(graphic) is Shape:
                add(f"{entered(x, y)} {shape_code(graphic)} {LEFT}")
            elif type(graphic) is Transformed:
                add(entered(x, y, graphic.matrix))
                self._draw_here(graphic.graphic)
                add(LEFT)
            else:
                add(entered(x, y))
                self._draw_here(graphic)
                add(LEFT)

    def _draw_here(self, graphic: Graphic) -> None:
        canvas = self.canvas
        if isinstance(graphic, Group):
            name = self._forms.get(graphic)
            if name is None and self._deserves_a_form(graphic):
                name = self._store_group(graphic)
            if name:
                canvas.doForm(name)
            else:
                self.draw(graphic.marks)
        elif isinstance(graphic, Clipped):
            canvas.addLiteral(clip_code(graphic))
            self._draw_here(graphic.graphic)
        elif isinstance(graphic, Picture):
            largest = self._largest[graphic.digest]
            canvas.addLiteral(entered(0, 0, (graphic.width, 0, 0, graphic.height)))
            canvas.doForm(self._forms.get(largest) or self._store_picture(largest))
            canvas.addLiteral(LEFT)
        elif isinstance(graphic, Transcript):
            canvas.addLiteral(transcript_code(canvas, graphic))
        else:
            self.draw([(0, 0, graphic)])

    def _deserves_a_form(self, group: Group) -> bool:
        repeats = self._uses[group] - 1
        if repeats < 1:
            return False
        if group not in self._sizes:
            self._sizes[group] = _bytes_of(group)
        size = self._sizes[group]
        return size >= _LEAST_FOR_A_FORM and size * repeats >= _COST_OF_A_FORM

    def _store_group(self, group: Group) -> str:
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


def _bytes_of(graphic: Graphic) -> int:
    """Roughly."""
    if isinstance(graphic, Group):
        return sum(_bytes_of(inner) for _, _, inner in graphic.marks)
    if isinstance(graphic, Transformed | Clipped):
        return _bytes_of(graphic.graphic)
    if isinstance(graphic, Shape):
        return _BYTES_OF_A_MARK + len(graphic.path)
    return _BYTES_OF_A_MARK + (0 if isinstance(graphic, Picture) else len(graphic.text))
