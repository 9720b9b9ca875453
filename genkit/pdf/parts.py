"""Paints files that will be joined, such as a convention's packets.

They share most of what they show, so a group's code is kept from file to file. A form is named by
its content, so that a join knows equal ones by their names.
"""

from base64 import b32encode
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple
from weakref import WeakKeyDictionary

from genkit.layout.frames import Group, Mark, Picture, Run, Transcript
from genkit.pdf.forms import Form, form_of, showing
from genkit.pdf.painter import Painter
from genkit.pdf.text import font_name
from genkit.pdf.workarounds import LeanCanvas

_LEAST_FOR_A_FORM = 6000
"""Bytes of code. A shorter group costs less to repeat than to refer to."""
_USUAL_SIGNS = "’†·“”‘−–½×…é"
"""Each font starts with these, so that most files number them alike and can share the font."""
_Need = Run | Transcript | Picture | Group


class _Drawn(NamedTuple):
    """A group's own code, or the code that shows its `form`.

    `needs` holds the code of each text, picture and form in it, which may differ in another file.
    """

    code: str
    needs: dict[_Need, str]
    form: Form | None = None


_drawn: WeakKeyDictionary[Group, _Drawn] = WeakKeyDictionary()


class PartPainter(Painter):
    def __init__(self, canvas: LeanCanvas) -> None:
        super().__init__(canvas)
        self._needs: dict[_Need, str] = {}
        """Of the group that is being drawn."""
        self._in_the_file: dict[Group, _Drawn] = {}
        self._fonts: set[str] = set()

    def expect(self, marks: Iterable[Mark]) -> None:
        """Nothing here depends on what is coming: a picture is stored at each of its sizes."""

    def _leaf_code(self, leaf: Run | Transcript | Picture) -> str:
        code = self._needs[leaf] = self._supplied(leaf)
        return code

    def _group_code(self, group: Group) -> str:
        drawn = self._in_the_file.get(group) or self._entered(group)
        if drawn.form:
            self._needs[group] = drawn.code
        else:
            self._needs |= drawn.needs
        return drawn.code

    def _picture_name(self, picture: Picture) -> str:
        return _name_of(repr((picture.digest, picture.width, picture.height)).encode())

    def _supplied(self, need: _Need) -> str:
        """Its code, once the file holds all that the code refers to."""
        if isinstance(need, Group):
            return (self._in_the_file.get(need) or self._entered(need)).code
        if type(need) is Run and need.font not in self._fonts:
            self._fonts.add(need.font)
            self._texts.code(Run(_USUAL_SIGNS, need.font, 10, "#000000"))
        return super()._leaf_code(need)

    def _entered(self, group: Group) -> _Drawn:
        """Needs are supplied in the order of drawing, so kept code leaves the same file as new."""
        drawn = _drawn.get(group)
        if not drawn or any(self._supplied(need) != code for need, code in drawn.needs.items()):
            drawn = _drawn[group] = self._afresh(group)
        if drawn.form:
            self.canvas.add_form(drawn.form)
        self._in_the_file[group] = drawn
        return drawn

    def _afresh(self, group: Group) -> _Drawn:
        outer, self._needs = self._needs, {}
        code = self.code(group.marks)
        needs, self._needs = self._needs, outer
        if len(code) < _LEAST_FOR_A_FORM:
            return _Drawn(code, needs)
        # The same code shows other letters in a file that numbers them otherwise.
        texts = [(font_name(n.font), n.text) for n in needs if isinstance(n, Run | Transcript)]
        form = form_of(_name_of(f"{code}{texts}".encode()), code.encode())
        return _Drawn(showing(form.name), needs, form)


def _name_of(content: bytes) -> str:
    return b32encode(sha256(content).digest()[:10]).decode()
