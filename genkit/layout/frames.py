"""What layout ends in, imposition moves and `genkit.pdf` draws: plain data, with no PDF in it.

Lengths are in points, and y grows upwards. A colour is `#rrggbb`, or empty for none. A path is a
string of absolute `M`, `L`, `C`, `Q` and `Z`, as in `genkit.art.shapes`. Each graphic stands at
its own origin, so equal graphics are equal wherever they are placed.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple
from weakref import WeakValueDictionary

from msgspec import Struct

from genkit.core.lengths import Size

Matrix = tuple[float, float, float, float]


class Run(Struct, frozen=True, cache_hash=True, gc=False):
    """Characters of one font file, from left to right along the baseline."""

    text: str
    font: str
    size: float
    color: str
    spacing: float = 0
    kerning: tuple[float, ...] = ()
    """What to add after each character, as a share of the size."""


class Transcript(Struct, frozen=True, cache_hash=True, gc=False):
    """Unseen text over letters that are drawn as shapes, so that they can be found and copied.

    `stretch` brings it to their width.
    """

    text: str
    font: str
    size: float
    stretch: float


class Shape(Struct, frozen=True, cache_hash=True, gc=False):
    path: str
    fill: str = ""
    stroke: str = ""
    width: float = 0
    dashes: tuple[float, ...] = ()
    round_ends: bool = False
    nonzero: bool = False
    """Whether it is filled by the nonzero rule, and not the even-odd one."""


class Picture(Struct, frozen=True, cache_hash=True, gc=False):
    """A PNG or JPEG file, by its bottom left corner. `digest` tells its contents apart."""

    path: str
    digest: str
    width: float
    height: float


class Transformed(Struct, frozen=True, cache_hash=True, gc=False):
    """A graphic whose point (x, y) is moved to (ax + cy, bx + dy), for a matrix (a, b, c, d)."""

    graphic: "Graphic"
    matrix: Matrix


class Clipped(Struct, frozen=True, cache_hash=True, gc=False):
    graphic: "Graphic"
    path: str
    nonzero: bool = False


class Group(Struct, frozen=True, cache_hash=True, weakref=True):
    """Marks that move together. A file holds a group once, however often it shows it."""

    marks: tuple["Mark", ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return grouped, (self.marks,)


Graphic = Run | Transcript | Shape | Picture | Transformed | Clipped | Group
Mark = tuple[float, float, Graphic]
"""A graphic, with its origin at (x, y)."""
_groups: WeakValueDictionary[tuple[Mark, ...], Group] = WeakValueDictionary()


def grouped(marks: Sequence[Mark]) -> Group:
    """Equal groups are one object, whichever process made them, so they compare at a glance."""
    group = Group(tuple(marks))
    return _groups.setdefault(group.marks, group)


class Field(NamedTuple):
    """A place for a pencil, by its top left corner."""

    name: str
    x: float
    y: float
    width: float
    height: float
    tick: bool = False


class Frame:
    """Marks in the order of drawing, with the fields among them."""

    __slots__ = ("fields", "marks", "missing")

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.fields: list[Field] = []
        self.missing: set[str] = set()
        """Characters of its text that no font has."""

    def draw(self, graphic: Graphic, x: float = 0, y: float = 0) -> None:
        self.marks.append((x, y, graphic))

    def place(self, other: "Frame", x: float, y: float) -> None:
        for across, up, graphic in other.marks:  # Mostly one, which a comprehension would slow.
            self.marks.append((x + across, y + up, graphic))
        if other.missing:
            self.missing |= other.missing
        if other.fields:
            self.fields += [f._replace(x=f.x + x, y=f.y + y) for f in other.fields]

    def grouped(self) -> "Frame":
        return self._showing(self._whole())

    def clipped(self, path: str) -> "Frame":
        return self._showing(Clipped(self._whole(), path))

    def transformed(self, matrix: Matrix) -> "Frame":
        """A field cannot be turned, so it is left out."""
        frame = self._showing(Transformed(self._whole(), matrix))
        frame.fields = []
        return frame

    def _whole(self) -> Graphic:
        if len(self.marks) == 1 and self.marks[0][:2] == (0, 0):
            return self.marks[0][2]
        return grouped(self.marks)

    def _showing(self, graphic: Graphic) -> "Frame":
        frame = Frame()
        frame.marks, frame.fields, frame.missing = [(0, 0, graphic)], self.fields, self.missing
        return frame


Bookmark = tuple[str, ...]
"""Titles from the outermost inwards."""


class Page(NamedTuple):
    """A frame on paper, with its origin at the bottom left."""

    size: Size
    frame: Frame
    bookmarks: Sequence[Bookmark] = ()
    bleed: float | None = None
    """Set where the page is one card, to be trimmed by this much."""
    side: Literal["", "front", "back", "every back"] = ""
    """Set where a deck has pages of both."""
    cards: Sequence[str] = ()
    """The titles of the cards on it, where each is to be named."""
    cells: tuple[int, int] = (1, 1)
    """The columns and rows that they lie in."""
