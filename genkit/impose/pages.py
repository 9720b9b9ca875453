"""Finished pages, and the putting of sheets, half sheets, tents and booklets on them."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from genkit.core.lengths import Size
from genkit.impose.imposition import MARGIN, Cell, booklet_order
from genkit.layout.ink import Field, Ink, Need
from genkit.layout.node import segment
from genkit.layout.paginate import Face
from genkit.layout.typesetter import Laid
from genkit.layout.vector import painted

T = TypeVar("T")
Bookmark = tuple[str, ...]
"""Titles from the outermost inwards."""


class Page(NamedTuple):
    size: Size
    stream: bytes
    needs: frozenset[Need]
    fields: Sequence[Field] = ()
    bookmarks: Sequence[Bookmark] = ()
    bleed: float | None = None
    """Set where the page is one card, to be trimmed by this much."""


class Side(NamedTuple):
    """A face to place, with its back and, on a piece's first face, its bookmark."""

    front: Face
    back: Face | None
    bookmark: str


def sides(pieces: Iterable[Laid]) -> Iterator[Side]:
    for fronts, backs, bookmark, copies in pieces:
        count = max(len(fronts), len(backs))
        for number in range(count * copies):
            front = fronts[min(number % count, len(fronts) - 1)]
            back = backs[min(number % count, len(backs) - 1)] if backs else None
            yield Side(front, back, "" if number else bookmark)


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    waiting = iter(items)
    while batch := list(islice(waiting, size)):
        yield batch


def finish(ink: Ink, size: Size, shown: Iterable[Side] = (), bleed: float | None = None) -> Page:
    bookmarks = [(side.bookmark,) for side in shown if side.bookmark]
    return Page(size, ink.stream(), frozenset(ink.needs), ink.fields, bookmarks, bleed)


def tint(ink: Ink, face: Face, cell: Cell, size: Size, bleed: float) -> None:
    if face.background:
        x, y, width, height = cell.x - bleed, cell.y - bleed, *(side + 2 * bleed for side in size)
        box = f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
        ink.operators.append(painted(box, face.background, None, 0))


def put(ink: Ink, face: Face, cell: Cell, size: Size, bleed: float = 0) -> None:
    tint(ink, face, cell, size, bleed)
    if cell.turned:
        ink.place(face.ink, cell.x + size[0], cell.y, "-1 0 0 -1")
    else:
        ink.place(face.ink, cell.x, cell.y + size[1])


def guide(ink: Ink, start: Size, end: Size, dashes: str) -> None:
    """A line to cut or fold along."""
    ink.operators.append(f"q [{dashes}] 0 d 0.55 G 0.5 w {segment(*start, *end)} S Q")


CUT, FOLD = "5 4", "1 3"


def stacked(
    shown: Iterable[Side], paper: Size, per_page: int, filler: Callable[[], Side]
) -> Iterator[Page]:
    """Whole pages, or halves one above the other."""
    width, height = paper[0], paper[1] / per_page
    for batch in batches(shown, per_page):
        ink = Ink()
        batch += [filler() for _ in range(per_page - len(batch))]
        for index, side in enumerate(batch, 1):
            put(ink, side.front, Cell(0, paper[1] - index * height), (width, height))
        if per_page > 1:
            guide(ink, (MARGIN, height), (width - MARGIN, height), CUT)
        yield finish(ink, paper, batch)


def tents(shown: Iterable[Side], paper: Size, per_page: int) -> Iterator[Page]:
    """Each tent's back stands upside down above its front, to meet it at the fold."""
    width, height = size = paper[0], paper[1] / per_page / 2
    for batch in batches(shown, per_page):
        ink = Ink()
        for index, side in enumerate(batch):
            fold = paper[1] - (2 * index + 1) * height
            put(ink, side.back or side.front, Cell(0, fold, turned=True), size)
            put(ink, side.front, Cell(0, fold - height), size)
            guide(ink, (MARGIN, fold), (width - MARGIN, fold), FOLD)
        if per_page > 1:
            guide(ink, (MARGIN, 2 * height), (width - MARGIN, 2 * height), CUT)
        yield finish(ink, paper, batch)


def booklet(shown: Sequence[Side], filler: Side, paper: Size) -> Iterator[Page]:
    """Half-size pages in folding order, on landscape sheets."""
    shown = [*shown, *[filler] * (-len(shown) % 4)]
    size = paper[1] / 2, paper[0]
    for spread in booklet_order(len(shown)):
        ink = Ink()
        for position, number in enumerate(spread):
            put(ink, shown[number].front, Cell(position * size[0], 0), size)
        yield finish(ink, (paper[1], paper[0]), [shown[number] for number in spread])


def stored_once(page: Page) -> Page:
    """The page as a form, which all.pdf holds once however many tables get it."""
    ink = Ink()
    ink.operators, ink.needs = [zlib.decompress(page.stream).decode("latin-1")], set(page.needs)
    ink.as_form()
    return page._replace(stream=ink.stream(), needs=frozenset(ink.needs))
