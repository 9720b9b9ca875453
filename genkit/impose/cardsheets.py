"""Cards on pages, in each layout, with cut marks and a measuring bar."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from genkit.core.lengths import INCH, MM, Size
from genkit.impose import imposition
from genkit.impose.imposition import MARGIN, CardGrid, Cell, Flip
from genkit.impose.pages import FOLD, Page, Side, batches, finish, guide, put, tint
from genkit.layout.ink import Ink
from genkit.layout.node import segment

_DRIFT = 4 * MM
"""Backs are tinted this far past the outermost cuts, since a printer may shift them so much."""
_CROSS, _TICK = 3.0, 9.0
_CAPTION_HEIGHT = 8.0


class CardSheets(NamedTuple):
    paper: Size
    card: Size
    bleed: float
    flip: Flip
    offset: Size
    imprint: str
    caption: Callable[[str, float], Ink]

    def grid(self, cards: Iterable[Side], duplex: bool = False) -> Iterator[Page]:
        grid = imposition.best_grid(self.paper, self.card, self.bleed)
        advice = f"two-sided, flip on the {self.flip} edge" if duplex else "one-sided"
        margins = self._margins(grid, advice)
        for batch in batches(cards, grid.capacity):
            ink = Ink()
            for index, card in enumerate(batch):
                put(ink, card.front, grid.cell(index), self.card, self.bleed)
            ink.place(margins, 0, 0)
            ink.operators.append(_cut_marks(grid, len(batch)))
            yield finish(ink, grid.page, batch)
            if duplex:
                ink = Ink()
                backs = [
                    (card.back or card.front, grid.behind(index, self.flip, self.offset))
                    for index, card in enumerate(batch)
                ]
                for face, cell in backs:
                    tint(ink, face, cell, self.card, _DRIFT)
                for face, cell in backs:
                    put(ink, face, cell, self.card, self.bleed)
                yield finish(ink, grid.page)

    def duplex(self, cards: Iterable[Side]) -> Iterator[Page]:
        return self.grid(cards, duplex=True)

    def fold(self, cards: Iterable[Side]) -> Iterator[Page]:
        """The back lies left of the front, and is folded behind it."""
        width, height = self.card
        grid = imposition.best_grid(self.paper, (2 * width, height), self.bleed, "An unfolded card")
        margins = self._margins(grid, "one-sided, then cut, fold on the dots and glue")
        for batch in batches(cards, grid.capacity):
            ink = Ink()
            for index, card in enumerate(batch):
                x, y, _ = grid.cell(index)
                halves = (card.back or card.front, Cell(x, y)), (card.front, Cell(x + width, y))
                for (face, cell), left in zip(halves, (x - self.bleed, x + width), strict=True):
                    # Bleed stops at the fold.
                    size = width + self.bleed, height + 2 * self.bleed
                    tint(ink, face, Cell(left, y - self.bleed), size, 0)
                    put(ink, face, cell, self.card)
                guide(ink, (x + width, y), (x + width, y + height), FOLD)
            ink.place(margins, 0, 0)
            ink.operators.append(_cut_marks(grid, len(batch)))
            yield finish(ink, grid.page, batch)

    def single(self, cards: Iterable[Side]) -> Iterator[Page]:
        size = self.card[0] + 2 * self.bleed, self.card[1] + 2 * self.bleed
        for card in cards:
            for face, shown in ((card.front, [card]), (card.back or card.front, [])):
                ink = Ink()
                put(ink, face, Cell(self.bleed, self.bleed), self.card, self.bleed)
                yield finish(ink, size, shown, self.bleed)

    def tts(self, cards: Iterable[Side]) -> Iterator[Page]:
        """A sheet of faces, then the sheet of their backs, for every 69 cards."""
        for batch in batches(cards, imposition.TABLETOP_CARDS):
            grid = imposition.tabletop_grid(len(batch), self.card)
            # The import dialog asks for these three numbers, and a bookmark names its picture.
            name = f"width {grid.columns} height {grid.rows} number {len(batch)}"
            backs = [card.back or card.front for card in batch]
            for faces, bookmarks in (([card.front for card in batch], [(name,)]), (backs, [])):
                ink = Ink()
                for index, face in (*enumerate(faces), (grid.capacity - 1, backs[0])):
                    put(ink, face, grid.cell(index), self.card)
                yield finish(ink, grid.page)._replace(bookmarks=bookmarks)

    def _margins(self, grid: CardGrid, advice: str) -> Ink:
        """The measuring bar and the imprint, along the two roomier edges, if they fit there."""
        ink, (width, height) = Ink(), grid.page
        if not _captions_fit(grid):
            return ink
        upright = grid.margins[1] >= grid.margins[0]
        along, across = (width, height) if upright else (height, width)
        is_metric = self.paper[0] % (INCH / 2) != 0
        step, steps, name = (10 * MM, 10, "100 mm") if is_metric else (INCH, 4, "4 in")
        left, base = 2 * MARGIN, MARGIN + 1
        ticks = [left + step * number for number in range(steps + 1)]
        bar = [
            segment(left, base, ticks[-1], base),
            *(segment(x, base, x, base + 3) for x in ticks),
        ]
        strip = Ink()
        strip.operators.append(f"0 G 0.6 w {' '.join(bar)} S")
        words = f"At 100% scale this bar is {name} long."
        strip.place(self.caption(words, along), ticks[-1] + 6, MARGIN + _CAPTION_HEIGHT)
        imprint = self.caption(f"{self.imprint} · Print {advice}.", along - 2 * left)
        strip.place(imprint, left, across - MARGIN)
        ink.place(strip, *((0, 0, "1 0 0 1") if upright else (width, 0, "0 1 -1 0")))
        return ink.as_form()


def _captions_fit(grid: CardGrid) -> bool:
    return max(grid.margins) - max(grid.bleed, _CROSS) >= MARGIN + _CAPTION_HEIGHT


def _cut_marks(grid: CardGrid, count: int) -> str:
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
    marks = [segment(x - _CROSS, y, x + _CROSS, y) for x, y in corners]
    marks += [segment(x, y - _CROSS, x, y + _CROSS) for x, y in corners]
    crosses = " ".join(marks)
    # Ticks stop short of the captions, which lie in the roomier margins.
    near_x, near_y = (margin - grid.bleed - 1 for margin in grid.margins)
    clear = MARGIN + _CAPTION_HEIGHT + 1
    far_x = max(near_x - _TICK, clear if near_x > near_y else 0)
    far_y = max(near_y - _TICK, clear if near_y >= near_x else 0)
    page_width, page_height = grid.page
    for y in sorted({y for _, y in corners}) if far_x < near_x else ():
        marks += [
            segment(far_x, y, near_x, y),
            segment(page_width - far_x, y, page_width - near_x, y),
        ]
    for x in sorted({x for x, _ in corners}) if far_y < near_y else ():
        marks += [
            segment(x, far_y, x, near_y),
            segment(x, page_height - far_y, x, page_height - near_y),
        ]
    # A white edge lets the crosses show on a dark back.
    return f"1 G 1.2 w {crosses} S 0.25 G 0.4 w {' '.join(marks)} S"
