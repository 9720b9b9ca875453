"""Cards on pages, in each layout, with cut marks and a measuring bar."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from genkit.art.shapes import line, rectangle
from genkit.core.lengths import INCH, MM, Size
from genkit.impose import imposition
from genkit.impose.imposition import MARGIN, CardGrid, Cell, Flip
from genkit.impose.pages import FOLD, Page, Side, batches, finish, guide, put, tint
from genkit.layout.frames import Frame, Graphic, Shape, grouped
from genkit.layout.paginate import Face

_DRIFT = 4 * MM
"""Backs are tinted this far past the outermost cuts, since a printer may shift them so much."""
_CROSS, _TICK = 3.0, 9.0
_CAPTION_HEIGHT = 8.0
_ROOM_FOR_A_LONG_BAR = 500


class CardSheets(NamedTuple):
    paper: Size
    card: Size
    bleed: float
    flip: Flip
    offset: Size
    small_print: str
    caption: Callable[[str, float], Frame]
    hidden_face: Callable[[], Face]
    cut_marks: bool = True

    def grid(self, cards: Iterable[Side], duplex: bool = False) -> Iterator[Page]:
        grid = imposition.best_grid(self.paper, self.card, self.bleed)
        advice = f"two-sided, flip on the {self.flip} edge" if duplex else "one-sided"
        margins = self._margins(grid, advice)
        for batch in batches(cards, grid.capacity):
            frame = Frame()
            for index, card in enumerate(batch):
                put(frame, card.front, grid.cell(index), self.card, self.bleed)
            frame.place(margins, 0, 0)
            self._mark(frame, grid, len(batch))
            yield finish(frame, grid.page, batch)._replace(side="front" if duplex else "")
            if duplex:
                yield self._behind(batch, grid)._replace(side="back")

    def backs(self, cards: Iterable[Side]) -> Iterator[Page]:
        """For a second pass of the sheets that `grid` printed."""
        grid = imposition.best_grid(self.paper, self.card, self.bleed)
        return (self._behind(batch, grid) for batch in batches(cards, grid.capacity))

    def _behind(self, batch: Sequence[Side], grid: CardGrid) -> Page:
        frame = Frame()
        backs = [
            (card.back or card.front, grid.behind(index, self.flip, self.offset))
            for index, card in enumerate(batch)
        ]
        for face, cell in backs:
            tint(frame, face, cell, self.card, _DRIFT)
        for face, cell in backs:
            put(frame, face, cell, self.card, self.bleed)
        return finish(frame, grid.page)

    def _mark(self, frame: Frame, grid: CardGrid, count: int) -> None:
        if self.cut_marks:
            frame.draw(_cut_marks(grid, count))

    def duplex(self, cards: Iterable[Side]) -> Iterator[Page]:
        return self.grid(cards, duplex=True)

    def fold(self, cards: Iterable[Side]) -> Iterator[Page]:
        """The back lies left of the front, and is folded behind it."""
        width, height = self.card
        grid = imposition.best_grid(self.paper, (2 * width, height), self.bleed, "An unfolded card")
        margins = self._margins(grid, "one-sided, then cut, fold on the dots and glue")
        for batch in batches(cards, grid.capacity):
            frame = Frame()
            for index, card in enumerate(batch):
                x, y, _ = grid.cell(index)
                halves = (card.back or card.front, Cell(x, y)), (card.front, Cell(x + width, y))
                for (face, cell), left in zip(halves, (x - self.bleed, x + width), strict=True):
                    # Bleed stops at the fold.
                    half = Frame()
                    put(half, face, cell, self.card, self.bleed)
                    size = width + self.bleed, height + 2 * self.bleed
                    frame.place(half.clipped(rectangle(left, y - self.bleed, *size)), 0, 0)
                guide(frame, (x + width, y), (x + width, y + height), FOLD)
            frame.place(margins, 0, 0)
            self._mark(frame, grid, len(batch))
            yield finish(frame, grid.page, batch)

    def single(self, cards: Iterable[Side]) -> Iterator[Page]:
        """A back that every card shares comes once, at the end."""
        deck = list(cards)
        backs = [card.back or card.front for card in deck]
        looks = {(tuple(back.frame.marks), back.background) for back in backs}
        is_shared = len(deck) > 1 and len(looks) == 1
        for card, back in zip(deck, backs, strict=True):
            yield self._alone(card.front, [card])._replace(
                side="front", cards=[card.title] if card.title else []
            )
            if not is_shared:
                yield self._alone(back)._replace(side="back")
        if is_shared:
            yield self._alone(backs[0])._replace(side="every back")

    def _alone(self, face: Face, shown: Sequence[Side] = ()) -> Page:
        frame, size = Frame(), (self.card[0] + 2 * self.bleed, self.card[1] + 2 * self.bleed)
        put(frame, face, Cell(self.bleed, self.bleed), self.card, self.bleed)
        return finish(frame, size, shown, self.bleed)

    def tts(self, cards: Iterable[Side]) -> Iterator[Page]:
        """A sheet of faces, then the sheet of their backs, for every 69 cards."""
        for batch in batches(cards, imposition.TABLETOP_CARDS):
            grid = imposition.tabletop_grid(len(batch), self.card)
            # The import dialog asks for these three numbers, and a bookmark names its picture.
            name = f"width {grid.columns} height {grid.rows} number {len(batch)}"
            yield self._sheet([card.front for card in batch], grid)._replace(
                bookmarks=[(name,)],
                side="front",
                cards=[card.title for card in batch],
                cells=(grid.columns, grid.rows),
            )
            yield self._sheet([card.back or card.front for card in batch], grid)._replace(
                side="back"
            )

    def _sheet(self, faces: Sequence[Face], grid: CardGrid) -> Page:
        frame = Frame()
        for index, face in (*enumerate(faces), (grid.capacity - 1, self.hidden_face())):
            put(frame, face, grid.cell(index), self.card)
        return finish(frame, grid.page)

    def _margins(self, grid: CardGrid, advice: str) -> Frame:
        """The measuring bar and the small print, along the two roomier edges, if they fit there."""
        frame, (width, height) = Frame(), grid.page
        if not _captions_fit(grid):
            return frame
        upright = grid.margins[1] >= grid.margins[0]
        along, across = (width, height) if upright else (height, width)
        is_metric = self.paper[0] % (INCH / 2) != 0
        centimetres = 10 if along > _ROOM_FOR_A_LONG_BAR else 5
        metric = 10 * MM, centimetres, f"{centimetres}0 mm"
        step, steps, name = metric if is_metric else (INCH, 4, "4 in")
        left, base = 2 * MARGIN, MARGIN + 1
        ticks = [left + step * number for number in range(steps + 1)]
        bar = [
            line((left, base), (ticks[-1], base)),
            *(line((x, base), (x, base + 3)) for x in ticks),
        ]
        strip = Frame()
        strip.draw(Shape(" ".join(bar), stroke="#000000", width=0.6))
        words = f"At 100% scale this bar is {name} long."
        strip.place(self.caption(words, along), ticks[-1] + 6, MARGIN + _CAPTION_HEIGHT)
        advised = self.caption(f"{self.small_print} · Print {advice}.", along - 2 * left)
        strip.place(advised, left, across - MARGIN)
        if upright:
            return strip.grouped()
        frame.place(strip.transformed((0, 1, -1, 0)), width, 0)
        return frame


def _captions_fit(grid: CardGrid) -> bool:
    return max(grid.margins) - max(grid.bleed, _CROSS) >= MARGIN + _CAPTION_HEIGHT


@lru_cache(maxsize=16)
def _cut_marks(grid: CardGrid, count: int) -> Graphic:
    """A cross on every corner, which outlives the first cut, and ticks out in the margin."""
    width, height = grid.card
    corners = sorted(
        {
            (round(cell.x + dx, 2), round(cell.y + dy, 2))
            for cell in map(grid.cell, range(count))
            for dx in (0, width)
            for dy in (0, height)
        }
    )
    marks = [line((x - _CROSS, y), (x + _CROSS, y)) for x, y in corners]
    marks += [line((x, y - _CROSS), (x, y + _CROSS)) for x, y in corners]
    crosses = " ".join(marks)
    # Ticks stop short of the captions, which lie in the roomier margins.
    near_x, near_y = (margin - grid.bleed - 1 for margin in grid.margins)
    clear = MARGIN + _CAPTION_HEIGHT + 1
    far_x = max(near_x - _TICK, clear if near_x > near_y else 0)
    far_y = max(near_y - _TICK, clear if near_y >= near_x else 0)
    page_width, page_height = grid.page
    for y in sorted({y for _, y in corners}) if far_x < near_x else ():
        marks += [
            line((far_x, y), (near_x, y)),
            line((page_width - far_x, y), (page_width - near_x, y)),
        ]
    for x in sorted({x for x, _ in corners}) if far_y < near_y else ():
        marks += [
            line((x, far_y), (x, near_y)),
            line((x, page_height - far_y), (x, page_height - near_y)),
        ]
    # A white edge lets the crosses show on a dark back.
    edge = Shape(crosses, stroke="#ffffff", width=1.2)
    return grouped([(0, 0, edge), (0, 0, Shape(" ".join(marks), stroke="#404040", width=0.4))])
