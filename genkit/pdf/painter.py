"""Draws marks on a canvas. What repeats becomes a form, which the file holds once."""

from collections.abc import Iterable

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
from genkit.pdf.workarounds import LeanCanvas, draw_picture

_LEAST_FOR_A_FORM = 100
"""A group of fewer bytes costs less to repeat than to refer to."""
_COST_OF_A_FORM = 1200
"""In bytes before compression, which the repeats must add up to."""
_LEAST_FOR_A_SINGLE_FORM = 5000
_BYTES_OF_A_MARK = 70
_MOST_SINGLES = 10_000
"""How many groups that have not yet repeated are remembered."""
_EVERYWHERE = (-30_000, -30_000, 30_000, 30_000)


class Painter:
    def __init__(self, canvas: LeanCanvas, is_a_part: bool = False) -> None:
        self.canvas = canvas
        self._is_a_part = is_a_part
        self._texts = Texts(canvas)
        self._uses: dict[Group, int] = {}
        self._most_counted = _MOST_SINGLES
        self._sizes: dict[Group, int] = {}
        self._forms: dict[Group | Picture, str] = {}
        self._largest: dict[str, Picture] = {}

    def expect(self, marks: Iterable[Mark]) -> None:
        """Looks over what is coming, for the groups that repeat and each picture's largest size."""
        if len(self._uses) > self._most_counted:  # Or every sheet would stay in memory.
            self._uses = {group: uses for group, uses in self._uses.items() if uses > 1}
            self._sizes.clear()
            self._most_counted = len(self._uses) + _MOST_SINGLES
        self._count(marks)

    def _count(self, marks: Iterable[Mark]) -> None:
        for _, _, graphic in marks:
            graphic = _unwrapped(graphic)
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
            elif type(graphic) is Group and not (x or y):
                self._draw_group(graphic)
            else:
                add(entered(x, y))
                self._draw_here(graphic)
                add(LEFT)

    def _draw_here(self, graphic: Graphic) -> None:
        canvas = self.canvas
        if isinstance(graphic, Group):
            self._draw_group(graphic)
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

    def _draw_group(self, group: Group) -> None:
        name = self._forms.get(group)
        if name is None and self._deserves_a_form(group):
            name = self._store_group(group)
        if name:
            self.canvas.doForm(name)
        else:
            self.draw(group.marks)

    def _deserves_a_form(self, group: Group) -> bool:
        repeats = self._uses.get(group, 1) - 1
        if repeats < 1:
            return self._is_a_part and self._bytes_of(group) >= _LEAST_FOR_A_SINGLE_FORM
        size = self._bytes_of(group)
        return size >= _LEAST_FOR_A_FORM and size * repeats >= _COST_OF_A_FORM

    def _bytes_of(self, graphic: Graphic) -> int:
        """Roughly, and with a form inside it as one mark."""
        if isinstance(graphic, Group):
            if graphic not in self._sizes:
                self._sizes[graphic] = sum([self._bytes_within(mark[2]) for mark in graphic.marks])
            return self._sizes[graphic]
        if isinstance(graphic, Shape):
            return _BYTES_OF_A_MARK + len(graphic.path)
        return _BYTES_OF_A_MARK + (len(graphic.text) if isinstance(graphic, Run) else 0)

    def _bytes_within(self, graphic: Graphic) -> int:
        graphic = _unwrapped(graphic)
        if isinstance(graphic, Group) and self._deserves_a_form(graphic):
            return _BYTES_OF_A_MARK
        return self._bytes_of(graphic)

    def _store_group(self, group: Group) -> str:
        name = self._begin_form(group)
        self.draw(group.marks)
        self.canvas.end_lean_form(name)
        return name

    def _store_picture(self, picture: Picture) -> str:
        """As a form, since `drawImage` reads every pixel again at each use."""
        from genkit.pdf.bitmaps import print_ready

        name = self._begin_form(picture)
        draw_picture(self.canvas, print_ready(picture))
        self.canvas.end_lean_form(name)
        return name

    def _begin_form(self, content: Group | Picture) -> str:
        name = self._forms[content] = f"{len(self._forms):x}"
        self.canvas.beginForm(name, *_EVERYWHERE)
        return name


def _unwrapped(graphic: Graphic) -> Graphic:
    while type(graphic) is Transformed or type(graphic) is Clipped:
        graphic = graphic.graphic
    return graphic
