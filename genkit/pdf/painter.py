"""Turns marks into code for a canvas. What repeats becomes a form, which the file holds once."""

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
from genkit.pdf.forms import form_of, showing
from genkit.pdf.paths import LEFT, clip_code, entered, shape_code
from genkit.pdf.text import Texts, transcript_code
from genkit.pdf.workarounds import LeanCanvas

_LEAST_FOR_A_FORM = 100
"""A group of fewer bytes costs less to repeat than to refer to."""
_COST_OF_A_FORM = 1200
"""In bytes before compression, which the repeats must add up to."""
_BYTES_OF_A_MARK = 70
_MOST_SINGLES = 10_000
"""How many groups that have not yet repeated are remembered."""


class Painter:
    def __init__(self, canvas: LeanCanvas) -> None:
        self.canvas = canvas
        self._texts = Texts(canvas)
        self._uses: dict[Group, int] = {}
        self._most_counted = _MOST_SINGLES
        self._sizes: dict[Group, int] = {}
        self._forms: dict[Group | Picture, str] = {}
        """The code that shows each."""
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

    def code(self, marks: Iterable[Mark]) -> str:
        """The fonts and forms that it names are entered in the canvas's file."""
        lines = []
        for x, y, graphic in marks:
            if type(graphic) is Run:
                lines.append(f"{entered(x, y)} {self._leaf_code(graphic)} {LEFT}")
            elif type(graphic) is Shape:
                lines.append(f"{entered(x, y)} {shape_code(graphic)} {LEFT}")
            elif type(graphic) is Transformed:
                inside = self._code_here(graphic.graphic)
                lines.append(f"{entered(x, y, graphic.matrix)} {inside} {LEFT}")
            elif type(graphic) is Group and not (x or y):
                lines.append(self._group_code(graphic))
            else:
                lines.append(f"{entered(x, y)} {self._code_here(graphic)} {LEFT}")
        return "\n".join(lines)

    def _code_here(self, graphic: Graphic) -> str:
        if isinstance(graphic, Group):
            return self._group_code(graphic)
        if isinstance(graphic, Clipped):
            return f"{clip_code(graphic)} {self._code_here(graphic.graphic)}"
        if isinstance(graphic, Picture | Transcript):
            return self._leaf_code(graphic)
        return self.code([(0, 0, graphic)])

    def _leaf_code(self, leaf: Run | Transcript | Picture) -> str:
        if isinstance(leaf, Run):
            return self._texts.code(leaf)
        if isinstance(leaf, Transcript):
            return transcript_code(self.canvas, leaf)
        largest = self._largest.get(leaf.digest, leaf)
        shown = self._forms.get(largest) or self._store_picture(largest)
        return f"{entered(0, 0, (leaf.width, 0, 0, leaf.height))} {shown} {LEFT}"

    def _group_code(self, group: Group) -> str:
        if group not in self._forms:
            if not self._deserves_a_form(group):
                return self.code(group.marks)
            code = self.code(group.marks)
            name = f"{len(self._forms):x}"
            self.canvas.add_form(form_of(name, code.encode()))
            self._forms[group] = showing(name)
        return self._forms[group]

    def _deserves_a_form(self, group: Group) -> bool:
        repeats = self._uses.get(group, 1) - 1
        if repeats < 1:
            return False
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

    def _store_picture(self, picture: Picture) -> str:
        from genkit.pdf.bitmaps import print_ready

        name = self._picture_name(picture)
        self.canvas.add_picture(name, print_ready(picture))
        self._forms[picture] = showing(name)
        return self._forms[picture]

    def _picture_name(self, picture: Picture) -> str:
        return f"{len(self._forms):x}"


def _unwrapped(graphic: Graphic) -> Graphic:
    while type(graphic) is Transformed or type(graphic) is Clipped:
        graphic = graphic.graphic
    return graphic
