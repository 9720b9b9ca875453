"""Finished pages, and the putting of sheets, half sheets, tents and booklets on them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from genkit.art.shapes import line, rectangle
from genkit.core.lengths import Size
from genkit.impose.imposition import MARGIN, Cell, booklet_order
from genkit.layout.frames import Frame, Shape
from genkit.layout.frames import Page as Page
from genkit.layout.paginate import Face
from genkit.layout.typesetter import Laid

T = TypeVar("T")
CUT, FOLD = (5, 4), (1, 3)
"""The dashes of a line to cut along, and of one to fold along."""
_GUIDE_GREY = "#8c8c8c"
_UPSIDE_DOWN = (-1, 0, 0, -1)


class Side(NamedTuple):
    """A face to place, with its back and, on a piece's first face, its bookmark."""

    front: Face
    back: Face | None
    bookmark: str
    title: str = ""
    """The bookmark, on each of the piece's faces and copies."""


def sides(pieces: Iterable[Laid]) -> Iterator[Side]:
    for fronts, backs, bookmark, copies in pieces:
        count = max(len(fronts), len(backs))
        for number in range(count * copies):
            front = fronts[min(number % count, len(fronts) - 1)]
            back = backs[min(number % count, len(backs) - 1)] if backs else None
            yield Side(front, back, "" if number else bookmark, bookmark)


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    waiting = iter(items)
    while batch := list(islice(waiting, size)):
        yield batch


def finish(
    frame: Frame, size: Size, shown: Iterable[Side] = (), bleed: float | None = None
) -> Page:
    bookmarks = [(side.bookmark,) for side in shown if side.bookmark]
    return Page(size, frame, bookmarks, bleed)


def tint(frame: Frame, face: Face, cell: Cell, size: Size, bleed: float) -> None:
    if face.background:
        x, y, width, height = cell.x - bleed, cell.y - bleed, *(side + 2 * bleed for side in size)
        frame.draw(Shape(rectangle(0, 0, width, height), face.background), x, y)


def put(frame: Frame, face: Face, cell: Cell, size: Size, bleed: float = 0) -> None:
    tint(frame, face, cell, size, bleed)
    width, height = size
    reach = rectangle(-bleed, -height - bleed, width + 2 * bleed, height + 2 * bleed)
    if cell.turned:
        frame.place(face.frame.clipped(reach).transformed(_UPSIDE_DOWN), cell.x + width, cell.y)
    else:
        frame.place(face.frame.clipped(reach), cell.x, cell.y + height)


def guide(frame: Frame, start: Size, end: Size, dashes: tuple[float, float]) -> None:
    frame.draw(Shape(line(start, end), stroke=_GUIDE_GREY, width=0.5, dashes=dashes))


def stacked(
    shown: Iterable[Side], paper: Size, per_page: int, filler: Callable[[], Side]
) -> Iterator[Page]:
    """Whole pages, or halves one above the other."""
    width, height = paper[0], paper[1] / per_page
    for batch in batches(shown, per_page):
        frame = Frame()
        batch += [filler() for _ in range(per_page - len(batch))]
        for index, side in enumerate(batch, 1):
            put(frame, side.front, Cell(0, paper[1] - index * height), (width, height))
        if per_page > 1:
            guide(frame, (MARGIN, height), (width - MARGIN, height), CUT)
        yield finish(frame, paper, batch)


def tents(shown: Iterable[Side], paper: Size, per_page: int) -> Iterator[Page]:
    """Each tent's back stands upside down above its front, to meet it at the fold."""
    width, height = size = paper[0], paper[1] / per_page / 2
    for batch in batches(shown, per_page):
        frame = Frame()
        for index, side in enumerate(batch):
            fold = paper[1] - (2 * index + 1) * height
            put(frame, side.back or side.front, Cell(0, fold, turned=True), size)
            put(frame, side.front, Cell(0, fold - height), size)
            guide(frame, (MARGIN, fold), (width - MARGIN, fold), FOLD)
        if per_page > 1:
            guide(frame, (MARGIN, 2 * height), (width - MARGIN, 2 * height), CUT)
        yield finish(frame, paper, batch)


def booklet(shown: Sequence[Side], filler: Side, paper: Size) -> Iterator[Page]:
    """Half-size pages in folding order, on landscape sheets."""
    shown = [*shown, *[filler] * (-len(shown) % 4)]
    size = paper[1] / 2, paper[0]
    for spread in booklet_order(len(shown)):
        frame = Frame()
        for position, number in enumerate(spread):
            put(frame, shown[number].front, Cell(position * size[0], 0), size)
        yield finish(frame, (paper[1], paper[0]), [shown[number] for number in spread])
