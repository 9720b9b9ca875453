"""Lays pieces out as one book, in which each page's number depends on those before it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, count, repeat

from genkit.core.document import Binding, Piece
from genkit.layout.typesetter import Laid

Lay = Callable[[Piece, int], Laid]
"""Lays out a piece with its first page's number, or 0 for no number."""
_PAGES_OF_A_SHEET = 4
_MOST_LISTED = 40


def on_full_pages(pieces: Iterable[Piece], binding: Binding, lay: Lay) -> Iterator[Laid]:
    front = [lay(binding.cover, 0)] if binding.on_pages == "cover and numbers" else []
    yield from front
    yield from _numbered(pieces, _length(front) + 1, lay)


def as_a_booklet(pieces: Iterable[Piece], binding: Binding, lay: Lay) -> Iterator[Laid]:
    pieces, cover, back = list(pieces), lay(binding.cover, 0), lay(binding.back, 0)
    inside: Iterable[Laid]
    if len(pieces) <= _MOST_LISTED and sum(bool(piece.bookmark) for piece in pieces) > 1:
        inside = _with_contents(pieces, binding, len(cover.fronts) + 1, len(back.fronts), lay)
    else:
        inside = _numbered(pieces, len(cover.fronts) + 1, lay)
    pages = 0
    for laid in chain([cover], inside):
        pages += len(laid.fronts)
        yield laid
    spare = -(pages + len(back.fronts)) % _PAGES_OF_A_SHEET
    yield from _numbered(binding.fillers[:spare], pages + 1, lay)
    yield back


def _with_contents(
    pieces: list[Piece], binding: Binding, page: int, back: int, lay: Lay
) -> list[Laid]:
    """`back` is the length of the back cover."""
    contents = binding.contents

    def listing(starts: Iterable[int], fillers: Iterable[Piece] = ()) -> Laid:
        found = zip([*pieces, *fillers], starts, strict=False)
        chapters = [(piece.bookmark, start) for piece, start in found if piece.bookmark]
        return lay(contents._replace(data={**contents.data, "chapters": chapters}), page)

    # The numbers that the contents give depend on how long they run themselves.
    start = page + len(listing(repeat(page)).fronts)
    body, starts = list[Laid](), []
    for piece in pieces:
        starts.append(start + _length(body))
        body += _numbered([piece], starts[-1], lay)
    end = start + _length(body)
    fillers = binding.fillers[: -(end - 1 + back) % _PAGES_OF_A_SHEET]
    whole = listing(chain(starts, count(end)), fillers)
    has_kept_its_length = page + len(whole.fronts) == start
    return [whole if has_kept_its_length else listing(starts), *body]


def _numbered(pieces: Iterable[Piece], page: int, lay: Lay) -> Iterator[Laid]:
    for piece in pieces:
        for copy in range(piece.copies):
            laid = lay(piece._replace(copies=1, bookmark="" if copy else piece.bookmark), page)
            page += len(laid.fronts)
            yield laid


def _length(pieces: Iterable[Laid]) -> int:
    return sum(len(laid.fronts) for laid in pieces)
