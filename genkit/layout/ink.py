"""What painting produces: PDF operators, and the resources that they need.

Operators never depend on the file that they end up in. So a part painted once serves every page,
pages can be painted in any process, and the bytes come out the same.
"""

import zlib
from hashlib import blake2s
from typing import NamedTuple


class Glyph(NamedTuple):
    """A code in one of a font's subsets. `meaning` is the character that copying it gives."""

    font: str
    code: int
    meaning: str


class Form(NamedTuple):
    """A drawing that is stored once in the file, however many pages show it."""

    name: str
    stream: bytes
    needs: frozenset["Need"]


class Picture(NamedTuple):
    name: str
    path: str


class Missing(NamedTuple):
    """A character that no font has."""

    character: str


Need = Glyph | Form | Picture | Missing


class Field(NamedTuple):
    """A place for a pencil, by its top left corner."""

    name: str
    x: float
    y: float
    width: float
    height: float
    tick: bool = False


class Ink:
    """A drawing with its origin at the top left. As in PDF, y falls down the page."""

    __slots__ = ("fields", "needs", "operators")

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.needs: set[Need] = set()
        self.fields: list[Field] = []

    def place(self, other: "Ink", x: float, y: float, turn: str = "1 0 0 1") -> None:
        self.operators += (f"q {turn} {x:.2f} {y:.2f} cm", *other.operators, "Q")
        self.needs |= other.needs
        if other.fields:
            self.fields += [f._replace(x=f.x + x, y=f.y + y) for f in other.fields]

    def stream(self) -> bytes:
        # Level 3 packs operators almost as well as 6, in half the time.
        return zlib.compress("\n".join(self.operators).encode("latin-1"), 3)

    def joined(self) -> "Ink":
        self.operators = ["\n".join(self.operators)]
        return self

    def as_form(self) -> "Ink":
        stream = self.stream()
        form = Form(f"X{blake2s(stream, digest_size=8).hexdigest()}", stream, frozenset(self.needs))
        self.operators, self.needs = [f"/{form.name} Do"], {form}
        return self
