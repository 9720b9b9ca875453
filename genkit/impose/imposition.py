"""Where things go on paper. Pure geometry, in points from the page's bottom left corner."""

from typing import Literal, NamedTuple

from genkit.core.errors import UsageError
from genkit.core.lengths import INCH, Size, describe

MARGIN = INCH / 4
"""What a home printer cannot reach."""
Flip = Literal["long", "short"]
_TABLETOP_COLUMNS, _TABLETOP_ROWS = range(2, 11), range(2, 8)
TABLETOP_CARDS = _TABLETOP_COLUMNS[-1] * _TABLETOP_ROWS[-1] - 1


class Cell(NamedTuple):
    """The bottom left corner of a trimmed card, and whether its art is upside down."""

    x: float
    y: float
    turned: bool = False


class CardGrid(NamedTuple):
    """Cards centred on a page, each with its bleed."""

    page: Size
    card: Size
    bleed: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def margins(self) -> Size:
        """From the page's edges to the outermost cuts, across and down."""
        pitch_x, pitch_y = (side + 2 * self.bleed for side in self.card)
        return (
            (self.page[0] - self.columns * pitch_x) / 2 + self.bleed,
            (self.page[1] - self.rows * pitch_y) / 2 + self.bleed,
        )

    def cell(self, index: int) -> Cell:
        """Cells run in reading order."""
        row, column = divmod(index, self.columns)
        left, bottom = self.margins
        return Cell(
            left + column * (self.card[0] + 2 * self.bleed),
            bottom + (self.rows - 1 - row) * (self.card[1] + 2 * self.bleed),
        )

    def behind(self, index: int, flip: Flip, offset: Size = (0, 0)) -> Cell:
        """Where a cell's back goes on the next page. The offset moves it right and down."""
        x, y, _ = self.cell(index)
        is_portrait = self.page[0] <= self.page[1]
        if is_portrait == (flip == "long"):
            return Cell(self.page[0] - x - self.card[0] + offset[0], y - offset[1])
        return Cell(x + offset[0], self.page[1] - y - self.card[1] - offset[1], turned=True)


def best_grid(paper: Size, card: Size, bleed: float, what: str = "A card") -> CardGrid:
    """The way up that holds most cards; portrait if both hold the same."""
    grids = []
    for page in (paper, (paper[1], paper[0])):
        columns, rows = (
            int((side - 2 * MARGIN + 0.01) / (length + 2 * bleed))
            for side, length in zip(page, card, strict=True)
        )
        grids.append(CardGrid(page, card, bleed, columns, rows))
    best = max(grids, key=lambda grid: grid.capacity)
    if not best.capacity:
        room = describe((paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN))
        size = describe((card[0] + 2 * bleed, card[1] + 2 * bleed))
        raise UsageError(
            f"{what} of {size}{' with its bleed' if bleed else ''} does not fit the {room} that "
            "this paper can print. Choose a smaller --size or a larger --paper."
        )
    return best


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page, from 0, of each printed side. `pages` is a multiple of four."""
    spreads = [(pages - 1 - side, side) for side in range(pages // 2)]
    return [(right, left) if right % 2 else (left, right) for left, right in spreads]


def tabletop_grid(cards: int, card: Size) -> CardGrid:
    """A Tabletop Simulator sheet, with one more cell for the hidden face.

    A picture's longer side is limited, so the squarest sheet gives each card the most pixels.
    """
    grids = [
        CardGrid((columns * card[0], rows * card[1]), card, 0, columns, rows)
        for columns in _TABLETOP_COLUMNS
        for rows in _TABLETOP_ROWS
        if columns * rows > cards
    ]
    return min(grids, key=lambda grid: (max(grid.page), grid.capacity))
