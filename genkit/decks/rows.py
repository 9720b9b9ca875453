"""A table's rows as cards that are not yet laid out."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from genkit.core.errors import GenkitError, squash
from genkit.decks.meanings import LISTS
from genkit.decks.table import Table
from genkit.decks.wording import is_nothing, is_ticked, number_in
from genkit.inputs.columns import SheetColumn
from genkit.inputs.rows import RowPlace, name_rows
from genkit.layout.markup import LONGEST_TEXT

MOST_CARDS = 20_000
_LONGEST_UNIT = 12
_AS_TYPED = ("title", "text", "back")
"""A card may well be called "None"."""


class Row(NamedTuple):
    """`single` has the column of each meaning that only one can have."""

    table: Table
    at: int
    single: Mapping[str, SheetColumn]
    copies: int = 1

    @property
    def place(self) -> RowPlace:
        return self.table.rows[self.at]

    def cell(self, meaning: str) -> str:
        cell = self.single[meaning].cells[self.at] if meaning in self.single else ""
        return "" if meaning not in _AS_TYPED and is_nothing(cell) else cell

    def details(self, meaning: str) -> Iterator[tuple[str, str]]:
        """The heading and the cell of each column of that meaning that holds something."""
        for column in self.table.having(meaning):
            cell = column.cells[self.at]
            if is_ticked(cell) if meaning == "tags" else not is_nothing(cell):
                yield column.heading, cell


def rows_of(table: Table, path: Path) -> tuple[list[Row], list[str]]:
    single = {meaning: c for c, meaning in table.meanings.items() if meaning not in LISTS}
    printed = table.printed
    shown = [column for column in printed if column is not single.get("copies")]
    rows, empty, said = [], [], []
    for at, place in enumerate(table.rows):
        for column in printed:
            if (length := len(column.cells[at])) > LONGEST_TEXT:
                raise GenkitError(
                    f"{path}, row {place}: {column.label} has {length:,} characters, over "
                    f"the limit of {LONGEST_TEXT:,}. Split it between rows."
                )
        row = Row(table, at, single)
        if at == 0 and _gives_units(row, printed):
            said.append(f"Left out row {place}, which gives units.")
        elif any(column.cells[at] for column in shown):
            rows.append(row._replace(copies=_copies(row.cell("copies"), f"{path}, row {place}")))
        else:
            empty.append(place)
    said += [f"Left out {name_rows(empty)}, with nothing to print."] if empty else []
    if rows and _ends_with_its_total(rows):
        said.append(f"Left out row {rows.pop().place}, which totals the copies.")
    if left_out := [row.place for row in rows if not row.copies]:
        said.append(f"Left out {name_rows(left_out)}, with 0 copies.")
    return [row for row in rows if row.copies], said


def check_count(rows: list[Row], path: Path) -> None:
    total = sum(row.copies for row in rows)
    if total > MOST_CARDS:
        most = max(rows, key=lambda row: row.copies)
        raise GenkitError(
            f"{path} makes {total:,} cards, over the limit of {MOST_CARDS:,}. "
            f"Row {most.place} has the most copies: {most.copies:,}."
        )
    if not total:
        raise GenkitError(f"{path} makes no cards: every row has 0 copies.")


def _gives_units(first: Row, printed: list[SheetColumn]) -> bool:
    """It has no title or text where other rows have, and only short words above numbers."""
    named = [first.single[meaning] for meaning in ("title", "text") if meaning in first.single]
    if not named or len(first.table.rows) == 1:
        return False
    filled = [column for column in printed if column.cells[0]]
    return (
        bool(filled)
        and all(
            is_nothing(column.cells[0]) or (column not in named and _is_unit_of_numbers(column))
            for column in filled
        )
        and not any(column.cells[0].isalpha() for column in named)
    )


def _is_unit_of_numbers(column: SheetColumn) -> bool:
    unit, *below = column.cells
    numbers = [number_in(cell) for cell in below if not is_nothing(cell)]
    is_unit = len(unit) <= _LONGEST_UNIT and number_in(unit) is None
    return is_unit and bool(numbers) and None not in numbers


def _ends_with_its_total(rows: list[Row]) -> bool:
    *others, last = rows
    is_total = squash(last.cell("title")) in ("total", "totals", "sum") and not last.cell("text")
    return is_total and last.copies == sum(row.copies for row in others)


def _copies(typed: str, place: str) -> int:
    if not typed:
        return 1
    if found := re.fullmatch(r"[x×]? ?(\d{1,9})([.,]00?)? ?[x×]?", typed, re.IGNORECASE):
        return int(found[1])
    raise GenkitError(
        f"{place}: copies is {typed[:40]!r}. Make it a whole number in plain digits, such as 3, "
        'or add --column copies="" if that column is not the number of copies.'
    )
