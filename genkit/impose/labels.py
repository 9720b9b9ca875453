"""Badges on a sheet of plain card or of labels."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from genkit.core.lengths import INCH, MM, PAPERS, Size
from genkit.impose.imposition import Cell
from genkit.impose.pages import CUT, Page, Side, batches, finish, guide, put
from genkit.layout.frames import Frame


class LabelSheet(NamedTuple):
    """The labels are centred on the paper, a `pitch` apart across and down."""

    paper: Size
    label: Size
    pitch: Size
    columns: int
    rows: int
    is_to_be_cut: bool = False

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def cell(self, index: int) -> Cell:
        row, column = divmod(index, self.columns)
        x = self.paper[0] - self.label[0] + (2 * column - self.columns + 1) * self.pitch[0]
        y = self.paper[1] - self.label[1] - (2 * row - self.rows + 1) * self.pitch[1]
        return Cell(x / 2, y / 2)

    def pages(self, badges: Iterable[Side]) -> Iterator[Page]:
        for batch in batches(badges, self.capacity):
            frame = Frame()
            for index, badge in enumerate(batch):
                put(frame, badge.front, self.cell(index), self.label)
            if self.is_to_be_cut:
                self._draw_cuts(frame)
            yield finish(frame, self.paper, batch)

    def _draw_cuts(self, frame: Frame) -> None:
        left, bottom, _ = self.cell(self.capacity - self.columns)
        across = [left + column * self.label[0] for column in range(self.columns + 1)]
        up = [bottom + row * self.label[1] for row in range(self.rows + 1)]
        for x in across:
            guide(frame, (x, up[0]), (x, up[-1]), CUT)
        for y in up:
            guide(frame, (across[0], y), (across[-1], y), CUT)


_BADGE = 3.375 * INCH, 7 / 3 * INCH
AVERY = {
    "5395": LabelSheet(PAPERS["letter"], _BADGE, (3.75 * INCH, 2.5 * INCH), 2, 4),
    "L4785": LabelSheet(PAPERS["a4"], (80 * MM, 50 * MM), (95 * MM, 55 * MM), 2, 5),
}


def plain_card(paper: Size) -> LabelSheet:
    return LabelSheet(paper, _BADGE, _BADGE, 2, 4, is_to_be_cut=True)
