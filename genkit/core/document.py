"""What is to be printed, before any layout: templates with their data."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import Literal, NamedTuple

Medium = Literal["page", "half", "tent", "screen", "card"]
CARD_STOCK: tuple[Medium, ...] = ("tent", "screen", "card")
PER_PAGE: Mapping[Medium, int] = {"half": 2, "tent": 2}


class Piece(NamedTuple):
    """One sheet, card, tent or handout. It takes more faces if its text needs them.

    A pack's templates see `data`, so it holds plain values and never a game or a path.
    """

    template: str
    data: Mapping[str, object] = {}
    bookmark: str = ""
    back: "Piece | None" = None
    copies: int = 1


class Cover(NamedTuple):
    """The front of a document that is printed by itself. `scene` is one of the game's covers."""

    scene: str
    title: str
    subtitle: str = ""


class Binding(NamedTuple):
    """What makes pages one book. A booklet has all of it, and full pages what `on_pages` says."""

    cover: Piece
    contents: Piece
    """It is given `chapters`: each bookmark, with the number of its page."""
    back: Piece
    fillers: Sequence[Piece]
    """Three pages, the most useful first, that bring a booklet to whole sheets."""
    on_pages: Literal["nothing", "numbers", "cover and numbers"] = "nothing"


class Document(NamedTuple):
    """Pieces of one form. `expected` says how many, where they are made on demand."""

    title: str
    form: Medium
    pieces: Iterable[Piece]
    seed: str = ""
    expected: int = 0
    cover: Cover | None = None

    @property
    def size(self) -> int:
        return len(self.pieces) if isinstance(self.pieces, Sized) else self.expected

    def listed(self) -> "Document":
        """With all its pieces made, so that they can be counted, or printed more than once."""
        return self._replace(pieces=list(self.pieces))


class Report(NamedTuple):
    """A result as prose for people and as data for programs, and perhaps for print."""

    text: str
    data: object
    document: Document | None = None
