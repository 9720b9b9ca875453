"""Rows as they come from a file, and how a message names them."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from genkit.core.words import listed

MOST_CELLS = 4_000_000
UNCOMPUTED = "#UNCOMPUTED!"
"""Stands for a formula that has no stored result."""


class Line(NamedTuple):
    """`moments` has each date or time of a workbook in ISO form, by column, however it is shown.

    `has_loose_separator` says that one of a text row's separators is spaced like punctuation.
    """

    number: int
    cells: list[str]
    moments: Mapping[int, str] = {}
    has_loose_separator: bool = False


class RowPlace(NamedTuple):
    """The number that a spreadsheet program shows. `sheet` is empty unless several are read."""

    sheet_index: int
    number: int
    sheet: str = ""

    def __str__(self) -> str:
        return f"{self.number}{_of_sheet(self.sheet)}"


def name_rows(places: Iterable[RowPlace]) -> str:
    """`row 3`, `rows 3 and 5`, `rows 3, 5, ... and 40 more`, `row 2 of "Sat"; row 4 of "Sun"`."""
    parts = []
    for sheet, together in groupby(sorted(set(places)), lambda place: place.sheet):
        rows = [place.number for place in together]
        shown = rows if len(rows) <= 8 else [*rows[:6], f"{len(rows) - 6:,} more"]
        parts.append(f"{'row' if len(rows) == 1 else 'rows'} {listed(shown)}{_of_sheet(sheet)}")
    return "; ".join(parts)


def _of_sheet(sheet: str) -> str:
    return f' of "{sheet}"' if sheet else ""
